import { quat, vec3 } from 'gl-matrix';
import {
  clonePose,
  createPose,
  createVec3,
  fromLocal,
  IDENTITY,
  mirrorPose,
  type Pose,
  relativePose,
  toLocal,
} from '../math/pose.js';
import { outwardAt } from '../shape/outward.js';
import type { HandRecord } from './hand-record.js';
import type { GripPoint } from './handles.js';
import type { Item } from './item.js';

// From the grip's origin to the skin of the palm.
const PALM_DEPTH = 0.025;
// Anything longer is held where the hand met it, and not by its middle.
const COMPACT_RADIUS = 0.25;

/** The item's grip point nearest to the hand, as this hand takes it. */
export function chooseGripPoint(hand: HandRecord, item: Item): GripPoint | undefined {
  const handAt = toLocal(createVec3(), item.pose, hand.state.grip.position);
  const taken = item.hold?.first.gripPoint?.position;
  const choices = item.gripPoints
    .filter((point) => (point.hand ?? hand.side) === hand.side)
    .map((point) => {
      if (point.hand || hand.side === 'right') return point;
      const mirrored = mirrorPose(createPose(), { ...IDENTITY, ...point });
      return { ...point, position: mirrored.position, orientation: point.orientation && mirrored.orientation };
    })
    .filter((point) => !taken || item.settings.twoHands !== 'share' || vec3.distance(point.position, taken) > 1e-3);
  return choices.sort((a, b) => vec3.distance(a.position, handAt) - vec3.distance(b.position, handAt))[0];
}

/** `offset`, the item's pose in the grip's frame, changed so that the grip point lies in the hand. */
export function offsetAtGripPoint(offset: Pose, { position, orientation }: GripPoint): Pose {
  const turn = orientation ?? quat.conjugate([0, 0, 0, 1], offset.orientation);
  return relativePose(createPose(), { position, orientation: turn as Pose['orientation'] }, IDENTITY);
}

/** `offset` changed so that an item caught or pulled from afar lies in the palm. */
export function offsetInPalm(offset: Pose, hand: HandRecord, { mover: { solid } }: Item): Pose {
  const { scale } = hand.state.rig;
  const seated = clonePose(offset);
  if (solid.radius <= COMPACT_RADIUS * scale) {
    vec3.subtract(seated.position, offset.position, fromLocal(createVec3(), offset, solid.center));
    const clearance = Math.max(0, -solid.distance(solid.center) - PALM_DEPTH * scale);
    seated.position[0] += hand.side === 'right' ? -clearance : clearance;
    return seated;
  }
  const handAt = toLocal(createVec3(), offset, IDENTITY.position);
  const gap = solid.distance(handAt);
  if (gap <= 0) return seated;
  const outward = outwardAt(createVec3(), solid, handAt);
  vec3.transformQuat(outward, outward, offset.orientation);
  vec3.scaleAndAdd(seated.position, seated.position, outward, gap);
  return seated;
}
