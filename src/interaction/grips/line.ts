import { quat, vec3 } from 'gl-matrix';
import { createPose, createQuat, createVec3, invertPose, toLocal, turnOnto, type Vec3 } from '../../math/pose.js';
import { unit } from '../../math/scalar.js';
import type { Grasp } from '../behavior.js';
import type { GripPoint } from '../handles.js';

const line = createVec3();
const fromStart = createVec3();
const place = createVec3();
const onObject = createPose();

/** The place on a grip that is nearest to a point in the object's frame. `out` may be `point`. */
export function nearestOnGrip(out: Vec3, { position, end = position }: GripPoint, point: Vec3): Vec3 {
  vec3.subtract(line, end, position);
  const share = vec3.dot(vec3.subtract(fromStart, point, position), line) / vec3.squaredLength(line);
  return vec3.scaleAndAdd(out, position, line, unit(share)) as Vec3;
}

/** Moves a hand's place on its line as near as it can get to a point in the object's frame. */
export function slideTo({ offset, gripPoint }: Grasp, point: Vec3): void {
  if (!gripPoint?.end) return;
  nearestOnGrip(invertPose(onObject, offset).position, gripPoint, point);
  invertPose(offset, onObject);
}

/** Slides a hand along its line by as much of a world-space step as lies along that line. */
export function slideBy(grasp: Grasp, step: Vec3): void {
  toLocal(place, grasp.grip, vec3.add(place, grasp.grip.position, step) as Vec3);
  slideTo(grasp, toLocal(place, grasp.offset, place));
}

/**
 * Puts a hand on the nearest place of its line or aiming grip. Unless it takes the grip's orientation, a hand turns no
 * more than it must for the line to pass through its fist.
 */
export function seatOnGrip({ offset }: Grasp, point: GripPoint): void {
  const { position, orientation, end, aims } = point;
  const turn = invertPose(onObject, offset).orientation;
  nearestOnGrip(onObject.position, point, onObject.position);
  if (orientation) quat.copy(turn, orientation);
  else if (end && !aims && !vec3.equals(position, end)) {
    const fist = vec3.transformQuat(createVec3(), [0, 0, 1], turn) as Vec3;
    vec3.normalize(line, vec3.subtract(line, end, position));
    if (vec3.dot(line, fist) < 0) vec3.negate(line, line);
    quat.multiply(turn, turnOnto(createQuat(), fist, line), turn);
  }
  invertPose(offset, onObject);
}
