import { vec3 } from 'gl-matrix';
import type { Side } from '../../input/frame.js';
import { createPose, createVec3, IDENTITY, mirrorPose, toLocal } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { GripPoint } from '../handles.js';

// In metres. Two grip points that are nearer than this are one place.
const SAME_PLACE = 1e-3;

function forSide(point: GripPoint, side: Side): GripPoint {
  if (point.hand || side === 'right') return point;
  const pose = { position: point.position, orientation: point.orientation ?? IDENTITY.orientation };
  const { position, orientation } = mirrorPose(createPose(), pose);
  return { ...point, position, orientation: point.orientation && orientation };
}

/** The grip point that is nearest to the hand, as this hand takes it. `taken` is the one that another hand keeps. */
export function chooseGripPoint(
  hand: HandRecord,
  grabbable: GrabbableRecord,
  taken?: GripPoint,
): GripPoint | undefined {
  const handAt = toLocal(createVec3(), grabbable.pose, hand.tracking.grip.position);
  return grabbable.gripPoints
    .filter((point) => (point.hand ?? hand.side) === hand.side)
    .map((point) => forSide(point, hand.side))
    .filter((point) => !taken || vec3.distance(point.position, taken.position) > SAME_PLACE)
    .sort((a, b) => vec3.distance(a.position, handAt) - vec3.distance(b.position, handAt))[0];
}
