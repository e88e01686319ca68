import type { HandInput } from '../input/frame.js';
import { copyPose, relativePose } from '../math/pose.js';
import { leadingControl } from './controls.js';
import type { HandRecord } from './hand-record.js';
import { announce } from './world.js';

/** Tells the hand's model what the hand is doing, and reports a change of gesture. */
export function poseFingers(hand: HandRecord, input: HandInput | undefined): void {
  const { poseStep: step, state, grasp, poser } = hand;
  const hold = grasp?.item.hold;
  step.seconds = state.elapsed;
  step.input = input;
  step.closure = grasp ? 1 : state.controls[leadingControl(hand)].value;
  step.held = grasp?.item.mover.solid;
  step.fingers = grasp?.gripPoint?.fingers;
  if (hold?.second) relativePose(step.heldOffset, state.grip, hold.target);
  else if (grasp) copyPose(step.heldOffset, grasp.offset);
  poser.update(step);
  step.input = undefined;

  const previous = hand.gesture;
  if (poser.gesture === previous) return;
  hand.gesture = poser.gesture;
  announce(hand.world, 'gesture', { player: hand.player.handle, hand: hand.side, gesture: hand.gesture, previous });
}
