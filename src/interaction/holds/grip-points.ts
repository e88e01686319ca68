import { vec3 } from 'gl-matrix';
import type { Side } from '../../input/frame.js';
import { createPose, createVec3, IDENTITY, mirrorPose, toLocal, type Vec3 } from '../../math/pose.js';
import type { Grasp } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { nearestOnGrip } from '../grips/line.js';
import type { HandRecord } from '../hand/record.js';
import type { GripPoint } from '../handles.js';

// In metres. Two grip points that are nearer than this are one place.
const SAME_PLACE = 1e-3;

const handAt = createVec3();
const mirrored = createVec3();
const place = createVec3();

const isMirrored = (point: GripPoint, side: Side): boolean => side === 'left' && !point.hand;
const mirror = (out: Vec3, point: Vec3): Vec3 => vec3.set(out, -point[0], point[1], point[2]) as Vec3;

function forSide(point: GripPoint, side: Side): GripPoint {
  if (!isMirrored(point, side)) return point;
  const pose = { position: point.position, orientation: point.orientation ?? IDENTITY.orientation };
  const { position, orientation } = mirrorPose(createPose(), pose);
  const end = point.end && mirror(createVec3(), point.end);
  return { ...point, position, orientation: point.orientation && orientation, end };
}

/** From a place in the object's frame to a grip, as this hand takes it. */
function distanceTo(point: GripPoint, side: Side, from: Vec3): number {
  const local = isMirrored(point, side) ? mirror(mirrored, from) : from;
  return vec3.distance(nearestOnGrip(place, point, local), local);
}

/** `other` is the grasp that the hand would join. A line has room for both. */
function isOffered(point: GripPoint, side: Side, other: Grasp | undefined): boolean {
  const taken = other?.gripPoint;
  if ((point.hand ?? side) !== side || (point.aims && (!other || taken?.aims))) return false;
  return !taken || !!point.end || distanceTo(point, side, taken.position) > SAME_PLACE;
}

function findNearest(points: GripPoint[], side: Side, other: Grasp | undefined): GripPoint | undefined {
  let nearest: GripPoint | undefined;
  let least = Infinity;
  for (let i = 0; i < points.length; i++) {
    const distance = isOffered(points[i], side, other) ? distanceTo(points[i], side, handAt) : Infinity;
    if (distance >= least) continue;
    nearest = points[i];
    least = distance;
  }
  return nearest;
}

/** From a place in the world to the nearest grip that this hand could take. Infinite if there is none. */
export function distanceToGrips(grabbable: GrabbableRecord, side: Side, from: Vec3, other?: Grasp): number {
  toLocal(handAt, grabbable.pose, from);
  const nearest = findNearest(grabbable.gripPoints, side, other);
  return nearest ? distanceTo(nearest, side, handAt) : Infinity;
}

/** The grip point that is nearest to the hand, as this hand takes it. `other` is the grasp that it joins. */
export function chooseGripPoint(
  { side, tracking }: HandRecord,
  grabbable: GrabbableRecord,
  other?: Grasp,
): GripPoint | undefined {
  toLocal(handAt, grabbable.pose, tracking.grip.position);
  const nearest = findNearest(grabbable.gripPoints, side, other);
  if (!nearest) return undefined;
  // A hand that closes beside the first is taking the object from it, and must not be sent off to a grip elsewhere.
  const taken = (nearest.aims || nearest.end) && other?.gripPoint;
  const beside = taken && !taken.end && distanceTo(taken, 'right', handAt) < distanceTo(nearest, side, handAt);
  return beside ? undefined : forSide(nearest, side);
}
