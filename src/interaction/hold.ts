import { vec3 } from 'gl-matrix';
import { blendPoses, composePoses, copyPose, createPose, createVec3, type Pose, relativePose } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import type { Control } from '../throwing/hand-state.js';
import type { Release } from '../throwing/release.js';
import type { HandRecord } from './hand-record.js';
import type { GripPoint } from './handles.js';
import type { Item } from './item.js';
import { fileItem } from './item-index.js';
import { keepOnNearSide } from './occlusion.js';
import { sharedPose } from './two-hands.js';

/** One hand's part in a hold. */
export interface Grasp {
  readonly hand: HandRecord;
  readonly item: Item;
  /** The item's pose in the grip's frame. */
  readonly offset: Pose;
  readonly gripPoint: GripPoint | undefined;
  /** Undefined where the app put the item in an open hand, until that hand closes. */
  control: Control | undefined;
  useValue: number;
  usePressed: boolean;
}

export interface Hold {
  first: Grasp;
  second: Grasp | undefined;
  /** Where the hands want the item. */
  readonly target: Pose;
  /** While the item travels into the hand: where from, for how long, how far along, and how high it arcs. */
  ease: { from: Pose; seconds: number; elapsed: number; lift: number } | undefined;
  /** The throw that both hands made as the first let go, kept in case the second follows at once. */
  parting: Release | undefined;
}

// A hand that jumps farther than this has not lost tracking: the player has been moved.
const TELEPORT_DISTANCE = 1.5;

const grip = createVec3();
const pose = createPose();

/** Works out the target from where the hands are now. */
export function aimHold(hold: Hold): Pose {
  const { first, second, target, ease } = hold;
  if (second) sharedPose(target, first, second);
  else composePoses(target, first.hand.state.grip, first.offset);
  if (!ease) return target;
  const share = smoothstep(ease.elapsed / ease.seconds);
  blendPoses(target, ease.from, target, share);
  target.position[1] += ease.lift * 4 * share * (1 - share);
  return target;
}

/** Tells the body where the hands want it. */
export function steerHold(hold: Hold, leapt: boolean): void {
  const { item, hand } = hold.first;
  vec3.lerp(grip, hand.state.grip.position, (hold.second ?? hold.first).hand.state.grip.position, 0.5);
  item.mover.steer(hold.target, hold.ease ? hold.target.position : grip, item.settings.breakForce, leapt);
  item.mover.getDrawnPose(item.pose);
  fileItem(item.world.index, item);
}

/** Moves a hold on by one of `hand`'s frames. False if it cannot go on: a door does not come along on a teleport. */
export function advanceHold(hold: Hold, hand: HandRecord): boolean {
  const { item } = hold.first;
  const { jump, elapsed, rig } = hand.state;
  if (hold.ease) {
    hold.ease.elapsed += elapsed;
    if (hold.ease.elapsed >= hold.ease.seconds || jump === 'world') hold.ease = undefined;
  }
  copyPose(pose, hold.target);
  aimHold(hold);
  const far = vec3.squaredDistance(pose.position, hold.target.position) > (TELEPORT_DISTANCE * rig.scale) ** 2;
  if (jump === 'world' || (jump === 'hand' && far)) {
    if (item.mover.jointed) return false;
    item.mover.place(keepOnNearSide(copyPose(pose, hold.target), hand, item));
  }
  steerHold(hold, hand.leapt || hold.second?.hand.leapt === true);
  return true;
}

/** Makes the grasp hold the item where the target now is, so that nothing jumps when hands come and go. */
export function rebaseGrasp(grasp: Grasp, hold: Hold): void {
  relativePose(grasp.offset, grasp.hand.state.grip, hold.target);
}

/** Where to draw a hand: as far off its true place as its object is, so that the two stay together. */
export function drawnGrip(out: Pose, hand: HandRecord): Pose {
  const item = hand.grasp?.item;
  if (!item?.hold || item.hold.ease || !item.mover.alive) return copyPose(out, hand.state.grip);
  relativePose(out, item.hold.target, hand.state.grip);
  return composePoses(out, item.mover.getDrawnPose(pose), out);
}
