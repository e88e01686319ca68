import type { InputFrame } from '../../input/frame.js';
import type { World } from '../world.js';
import { pressureOf } from './pressure.js';
import type { HandRecord } from './record.js';

/** Reads the hand's fingers, and reports a change of gesture. */
export function readFingers(world: World, hand: HandRecord, frame: InputFrame): void {
  const { fingers, player } = hand;
  const previous = fingers.gesture;
  fingers.seconds = player.tracking.elapsed;
  fingers.closure = world.holds.graspOf(hand) ? 1 : pressureOf(world, hand).value;
  fingers.read(hand.tracking.inputIn(frame));
  if (fingers.gesture === previous) return;
  world.events.announce('gesture', { player: player.handle, hand: hand.side, gesture: fingers.gesture, previous });
}
