import type { ModelledHand } from '../../hand/modelled-hand.js';
import type { Situation } from '../../hand/situation.js';
import type { HandRecord } from '../hand/record.js';
import { FingerVolume } from './finger-volume.js';

/** Makes a hand's fingers solid too, now that it has a model. */
export function addSolidFingers(
  { solid, side, tracking }: HandRecord,
  model: ModelledHand,
  situation: Situation,
): void {
  const volume = new FingerVolume(side, () => model.pose());
  const inUse = solid.placement === 'solid';
  situation.bend = (skeleton) => volume.apply(skeleton, solid.bends);
  solid.volume = volume;
  solid.hand?.setVolume(volume, inUse);
  if (!solid.hand || !inUse) return;
  solid.reset();
  solid.show('solid', solid.hand.posture, tracking.grip, 0);
}
