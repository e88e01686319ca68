import { refuse } from '../errors/refuse.js';
import type { HandModel } from '../hand/model.js';
import { ModelledHand } from '../hand/modelled-hand.js';
import type { Situation } from '../hand/situation.js';
import { copyPose, relativePose } from '../math/pose.js';
import { type HandRecord, handRecords } from './hand-record.js';
import type { Hand } from './handles.js';

const situationOf = (hand: HandRecord): Situation => ({
  rig: hand.state.rig,
  get head() {
    return hand.head;
  },
  get held() {
    return hand.grasp?.item.mover.solid;
  },
  get authored() {
    return hand.grasp?.gripPoint?.fingers;
  },
  getHeldOffset(out) {
    const { grasp } = hand;
    const hold = grasp?.item.hold;
    if (hold?.second) return relativePose(out, hand.state.grip, hold.target);
    return grasp ? copyPose(out, grasp.offset) : out;
  },
  getDrawnGrip: (out) => hand.handle.getPose(out),
});

/**
 * A hand's fingers, for drawing: the same model every time. It is a function and not a property, so that an app that
 * draws no hands bundles none of it. Given a model, it returns that model.
 */
export function modelOf(hand: Hand | HandModel): HandModel {
  if (hand instanceof ModelledHand) return hand;
  const record = handRecords.get(hand as Hand) ?? refuse('expected a hand, such as hands.player.left, or a hand model');
  return (record.sensed.follower as ModelledHand | undefined) ?? new ModelledHand(record.sensed, situationOf(record));
}
