import { vec3 } from 'gl-matrix';
import { copyPose, type Pose, type Vec3 } from '../../math/pose.js';

// A player in a vehicle is among two kinds of body: those that travel along, and those that stay behind in the world.

/** Whether a velocity is nearer to that of a moving frame than to rest. Nothing moves with a frame that is at rest. */
export const movesWith = (velocity: Vec3, frameVelocity: Vec3): boolean =>
  2 * vec3.dot(velocity, frameVelocity) > vec3.squaredLength(frameVelocity);

/** Where a pose that drifts at `velocity` is `seconds` later. `out` may be `pose`. */
export function drift(out: Pose, pose: Pose, velocity: Vec3, seconds: number): Pose {
  vec3.scaleAndAdd(copyPose(out, pose).position, pose.position, velocity, seconds);
  return out;
}
