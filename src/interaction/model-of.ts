import { refuse } from '../errors/refuse.js';
import type { HandModel } from '../hand/model.js';
import { ModelledHand } from '../hand/modelled-hand.js';
import type { Situation } from '../hand/situation.js';
import { composePoses, copyPose, invertPose } from '../math/pose.js';
import { handsByHandle } from './hand/by-handle.js';
import type { HandRecord } from './hand/record.js';
import type { Hand } from './handles.js';
import { addSolidFingers } from './solid/fingers.js';
import type { World } from './world.js';

const situationOf = ({ holds }: World, hand: HandRecord): Situation => ({
  rig: hand.player.tracking.rig,
  get head() {
    return hand.player.tracking.head;
  },
  get held() {
    return holds.graspOf(hand)?.wrapped?.solid ?? holds.heldBy(hand)?.solid;
  },
  get authored() {
    return holds.graspOf(hand)?.handle.gripPoint?.fingers;
  },
  getHeldOffset(out) {
    const grasp = holds.graspOf(hand);
    if (!grasp) return out;
    const { handle, wrapped } = grasp;
    if (handle.drawnGrip) invertPose(out, handle.drawnGrip);
    else copyPose(out, handle.offset);
    return wrapped ? composePoses(out, out, wrapped.pose) : out;
  },
  getDrawnGrip: (out) => hand.handle.getPose(out),
});

/**
 * A hand's fingers, for drawing: the same model every time. It is a function and not a property, so that an app that
 * draws no hands bundles none of it. Given a model, it returns that model.
 */
export function modelOf(hand: Hand | HandModel): HandModel {
  if (hand instanceof ModelledHand) return hand;
  const { world, hand: record } =
    handsByHandle.get(hand as Hand) ?? refuse('expected a hand, such as hands.player.left, or a hand model');
  const { fingers } = record;
  if (fingers.follower) return fingers.follower as ModelledHand;
  const situation = situationOf(world, record);
  const model = new ModelledHand(fingers, situation);
  addSolidFingers(record, model, situation);
  return model;
}
