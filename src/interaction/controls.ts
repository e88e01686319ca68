import type { Settings } from '../settings/settings.js';
import type { Control } from '../throwing/hand-state.js';
import type { HandRecord } from './hand-record.js';

/** The squeeze comes first, so that a hand closing on both keeps its trigger free for use. */
export const CONTROLS: readonly Control[] = ['squeeze', 'trigger', 'fingers'];

/** Only controllers have a choice of buttons; bare hands and pointers grab whatever `grabWith` says. */
const mayGrabWith = (hand: HandRecord, control: Control, { grabWith }: Settings): boolean =>
  grabWith === 'either' || grabWith === control || hand.state.source !== 'controller';

/** The first control among `bits` that these settings grab with. */
export function firstAllowed(hand: HandRecord, bits: number, settings: Settings): Control | undefined {
  for (let i = 0; i < CONTROLS.length; i++) {
    if (bits & (1 << i) && mayGrabWith(hand, CONTROLS[i], settings)) return CONTROLS[i];
  }
  return undefined;
}

/** The control that holds, or else the one pressed hardest among those that could. */
export function leadingControl(hand: HandRecord): Control {
  const holding = hand.grasp?.control ?? hand.control;
  if (holding) return holding;
  const { controls } = hand.state;
  const settings = hand.hovered?.settings ?? hand.world.settings;
  let leader: Control | undefined;
  for (let i = 0; i < CONTROLS.length; i++) {
    const control = CONTROLS[i];
    if (mayGrabWith(hand, control, settings) && (!leader || controls[control].value > controls[leader].value))
      leader = control;
  }
  return leader ?? 'trigger';
}
