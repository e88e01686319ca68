import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, ZERO } from '../math/pose.js';
import { type Drawing, draw } from './drawing.js';
import type { Drive } from './drive.js';
import type { Launch } from './dynamics.js';
import { createMotion } from './motion.js';
import { slide } from './slide.js';
import type { Rigid } from './space.js';

const pose = createPose();
const actual = createPose();
const onArc = createVec3();
const vector = createVec3();

/**
 * Ends the hold of a body that is still in its world. It goes to where the arc from the moment of release has got to,
 * or as near as walls allow, so a release that was noticed late lands in the same place.
 */
export function leaveHand(rigid: Rigid & Drawing, drive: Drive, launch: Launch | undefined): void {
  const { body, centerOfMass, space } = rigid;
  const { physics, clock } = space;
  const parting = { ...createMotion(), time: clock.time };
  const age = launch?.position ? launch.age - clock.behind : 0;
  copyPose(pose, draw(parting.pose, rigid));
  if (launch?.position) {
    vec3.scaleAndAdd(onArc, launch.position, vec3.scaleAndAdd(onArc, launch.velocity, drive.gravity, age / 2), age);
    vec3.add(pose.position, pose.position, vec3.subtract(onArc, onArc, fromLocal(vector, pose, centerOfMass)));
  }
  if (!physics.isJointed(body)) {
    physics.getPose(actual, body);
    slide(pose, actual, rigid, centerOfMass, space.solids);
    physics.setPose(body, pose);
    rigid.before = undefined;
  }
  physics.setVelocity(body, ZERO, ZERO);
  drive.end();
  // A body that was fixed or kinematic is so again, and stays where it was left.
  if (!launch || !physics.isDynamic(body)) return;
  vec3.copy(parting.linear, launch.velocity);
  vec3.copy(parting.angular, launch.angularVelocity);
  vec3.scaleAndAdd(vector, launch.velocity, drive.gravity, age);
  physics.setVelocity(body, vector, launch.angularVelocity);
  if (launch.position) rigid.parting = parting;
}
