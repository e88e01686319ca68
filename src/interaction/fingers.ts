import type { HandInput } from '../input/frame.js';
import { leadingControl } from './controls.js';
import type { HandRecord } from './hand-record.js';
import { announce } from './world.js';

/** Reads the hand's fingers, and reports a change of gesture. */
export function readFingers(hand: HandRecord, input: HandInput | undefined): void {
  const { state, sensed } = hand;
  const previous = sensed.gesture;
  sensed.seconds = state.elapsed;
  sensed.closure = hand.grasp ? 1 : state.controls[leadingControl(hand)].value;
  sensed.read(input);
  if (sensed.gesture === previous) return;
  announce(hand.world, 'gesture', { player: hand.player.handle, hand: hand.side, gesture: sensed.gesture, previous });
}
