import { quat } from 'gl-matrix';
import { refuse } from '../errors/refuse.js';
import { clonePose, type Pose, type Vec3 } from './pose.js';
import { isPose, isVec3 } from './valid.js';

/** A copy with a unit rotation. */
export function checkPose(pose: unknown, name: string): Pose {
  if (!isPose(pose)) refuse(`${name} must be { position: [x, y, z], orientation: [x, y, z, w] }, all finite`);
  const copy = clonePose(pose);
  quat.normalize(copy.orientation, copy.orientation);
  return copy;
}

export function checkVec3(vector: unknown, name: string): Vec3 {
  if (!isVec3(vector)) refuse(`${name} must be [x, y, z], all finite`);
  return [vector[0], vector[1], vector[2]];
}
