import { quat, vec3 } from 'gl-matrix';
import {
  clonePose,
  createPose,
  createQuat,
  createVec3,
  fromLocal,
  invertPose,
  type Pose,
  type Quat,
  toLocal,
  ZERO,
} from '../../math/pose.js';
import { outwardAt } from '../../shape/outward.js';
import type { Solid } from '../../shape/shape.js';
import type { Grasp } from '../behavior.js';
import type { GripPoint } from '../handles.js';

// In the player's metres: from the grip's origin to the skin of the palm.
const PALM_DEPTH = 0.025;
// Anything longer is held where the hand met it, and not by its middle.
const COMPACT_RADIUS = 0.25;

/** A grip point with no orientation leaves the object turned as it is. */
function offsetAtGripPoint({ offset }: Grasp, { position, orientation }: GripPoint): Pose {
  const turn = orientation ?? (quat.conjugate(createQuat(), offset.orientation) as Quat);
  return invertPose(createPose(), { position, orientation: turn });
}

function offsetInPalm({ offset, scale, hand }: Grasp, solid: Solid): Pose {
  const seated = clonePose(offset);
  vec3.subtract(seated.position, offset.position, fromLocal(createVec3(), offset, solid.center));
  const clearance = Math.max(0, -solid.distance(solid.center) - PALM_DEPTH * scale);
  seated.position[0] += hand.side === 'right' ? -clearance : clearance;
  return seated;
}

function offsetAtNearestSurface({ offset }: Grasp, solid: Solid): Pose {
  const seated = clonePose(offset);
  const handAt = toLocal(createVec3(), offset, ZERO);
  const distance = solid.distance(handAt);
  if (distance <= 0) return seated;
  const outward = outwardAt(createVec3(), solid, handAt);
  vec3.transformQuat(outward, outward, offset.orientation);
  vec3.scaleAndAdd(seated.position, seated.position, outward, distance);
  return seated;
}

/** The object's pose in the grip's frame, once it has come into the hand. */
export function seatedOffset(grasp: Grasp, solid: Solid): Pose {
  if (grasp.gripPoint) return offsetAtGripPoint(grasp, grasp.gripPoint);
  // The centre of a bowl or a ring is no place for a hand.
  const compact = solid.radius <= COMPACT_RADIUS * grasp.scale && solid.distance(solid.center) <= 0;
  return compact ? offsetInPalm(grasp, solid) : offsetAtNearestSurface(grasp, solid);
}
