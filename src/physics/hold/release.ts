import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal, type Pose, ZERO } from '../../math/pose.js';
import type { Launch } from '../dynamics.js';
import { createTwist } from '../world/motion.js';
import { drift, movesWith } from '../world/reference-frame.js';
import type { Drive } from './drive.js';

const pose = createPose();
const velocity = createTwist();
const onArc = createVec3();
const center = createVec3();

/**
 * Ends the hold of a body that is still in its world and was last drawn at `drawn`. The body goes to where the arc
 * from the moment of release has got to, or as near as walls allow, so a release that was noticed late lands in the
 * same place. With no launch it is left at rest: with the player if it was travelling with them, and otherwise in the
 * world. Says whether the body was moved.
 */
export function releaseBody(drive: Drive, drawn: Pose, launch: Launch | undefined): boolean {
  const { swept, gravity, rigVelocity, locks } = drive.state;
  const { body, centerOfMass } = swept;
  const { physics, clock } = swept.context;
  const { linear, angular } = velocity;
  drive.updateMethod();
  physics.getVelocity(linear, angular, body);
  const rest = movesWith(linear, rigVelocity) ? rigVelocity : ZERO;
  const age = launch?.position ? launch.age - clock.behind : 0;
  drift(pose, drawn, rest, -clock.behind);
  if (launch?.position) {
    vec3.scaleAndAdd(onArc, launch.position, vec3.scaleAndAdd(onArc, launch.velocity, gravity, age / 2), age);
    vec3.add(pose.position, pose.position, vec3.subtract(onArc, onArc, fromLocal(center, pose, centerOfMass)));
  }
  vec3.multiply(linear, vec3.scaleAndAdd(linear, launch?.velocity ?? rest, gravity, age), locks.free.linear);
  vec3.multiply(angular, launch?.angularVelocity ?? ZERO, locks.free.angular);
  const moved = drive.method.release(pose, velocity, rest);
  physics.setVelocity(body, ZERO, ZERO);
  drive.end();
  // A body that was fixed or kinematic is so again, and stays where it was left.
  if (physics.isDynamic(body)) physics.setVelocity(body, linear, angular);
  return moved;
}
