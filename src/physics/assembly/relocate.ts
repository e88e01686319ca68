import { quat, vec3 } from 'gl-matrix';
import { composePoses, createQuat, createVec3, type Pose, relativePose, type Vec3 } from '../../math/pose.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { type Body, createMotion, readMotion, velocityAt } from '../world/motion.js';

const root = createMotion();
const follower = createMotion();
const carried = createVec3();
const turn = createQuat();

/**
 * Puts a body at `pose` at once, with `velocity` and no spin. The `followers` come along, and keep the place and the
 * velocity that they had as seen from that body.
 */
export function relocate(swept: SweptBody, pose: Pose, velocity: Vec3, followers: readonly Body[]): void {
  const { physics, velocityOverrides } = swept.context;
  readMotion(root, physics, swept.body);
  quat.multiply(turn, pose.orientation, quat.conjugate(turn, root.pose.orientation));
  for (const body of followers) {
    velocityOverrides.end(body);
    const { linear, angular, center } = readMotion(follower, physics, body);
    vec3.transformQuat(linear, vec3.subtract(linear, linear, velocityAt(carried, root, center)), turn);
    vec3.transformQuat(angular, vec3.subtract(angular, angular, root.angular), turn);
    physics.setPose(body, composePoses(follower.pose, pose, relativePose(follower.pose, root.pose, follower.pose)));
    physics.setVelocity(body, vec3.add(linear, linear, velocity) as Vec3, angular);
    swept.context.onTeleport(body);
  }
  swept.teleport(pose, velocity);
  swept.context.onTeleport(swept.body);
}
