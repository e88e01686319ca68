import { quat, vec3 } from 'gl-matrix';
import {
  composePoses,
  createPose,
  createQuat,
  createVec3,
  IDENTITY,
  type Pose,
  relativePose,
  toLocal,
  turnOnto,
  type Vec3,
  ZERO,
} from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { Grasp, Hold } from '../behavior.js';

/** In the player's metres. The line between two hands that are nearer than this steers less, and their wrists more. */
export const FULL_SPAN = 0.15;
/** Hands that are nearer than this have no line between them. */
export const SHORTEST_SPAN = 1e-4;

const bySecondHand = createPose();
const swing = createQuat();
const firstOnObject = createVec3();
const secondOnObject = createVec3();
const along = createVec3();
const between = createVec3();

/**
 * The pose that lies along the line between two hands. Wrists only roll it about that line. `share` is the second hand's
 * part in that roll and in the position.
 */
export function followTwoHands(out: Pose, first: Grasp, second: Grasp, share: number): void {
  composePoses(out, first.grip, first.offset);
  composePoses(bySecondHand, second.grip, second.offset);
  quat.normalize(out.orientation, quat.slerp(out.orientation, out.orientation, bySecondHand.orientation, share));

  toLocal(firstOnObject, first.offset, ZERO);
  toLocal(secondOnObject, second.offset, ZERO);
  vec3.transformQuat(along, vec3.subtract(along, secondOnObject, firstOnObject), out.orientation);
  vec3.subtract(between, second.grip.position, first.grip.position);
  const span = Math.min(vec3.length(along), vec3.length(between)) / first.scale;
  if (span > SHORTEST_SPAN) {
    turnOnto(swing, vec3.normalize(along, along) as Vec3, vec3.normalize(between, between) as Vec3);
    quat.slerp(swing, IDENTITY.orientation, swing, smoothstep(span / FULL_SPAN));
    quat.normalize(out.orientation, quat.multiply(out.orientation, swing, out.orientation));
  }

  vec3.transformQuat(along, vec3.lerp(along, firstOnObject, secondOnObject, share), out.orientation);
  vec3.subtract(out.position, vec3.lerp(out.position, first.grip.position, second.grip.position, share), along);
}

/** Sets the target to where the hands and their offsets put the object. */
export function followHands({ target, grasps }: Hold, share = 0.5): void {
  if (grasps.length > 1) followTwoHands(target, grasps[0], grasps[1], share);
  else composePoses(target, grasps[0].grip, grasps[0].offset);
  // Each hand is drawn where it really is, and moves off only as far as the object is kept from its target.
  for (const grasp of grasps) grasp.drawnGrip = relativePose(grasp.drawnGrip ?? createPose(), target, grasp.grip);
}

/** Makes every hand hold the object where its target now is, so that nothing jumps when hands come and go. */
export function resetOffsets({ target, grasps }: Hold): void {
  for (const { offset, grip } of grasps) relativePose(offset, grip, target);
}
