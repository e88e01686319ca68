import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, type Pose, ZERO } from '../../math/pose.js';
import type { Launch } from '../dynamics.js';
import type { Drive } from './drive.js';

const pose = createPose();
const onArc = createVec3();
const vector = createVec3();

/**
 * Ends the hold of a body that is still in its world and was last drawn at `drawn`. The body goes to where the arc
 * from the moment of release has got to, or as near as walls allow, so a release that was noticed late lands in the
 * same place. Says whether the body was moved.
 */
export function releaseBody(drive: Drive, drawn: Pose, launch: Launch | undefined): boolean {
  const { swept, gravity } = drive.state;
  const { body, centerOfMass } = swept;
  const { physics, clock } = swept.context;
  const age = launch?.position ? launch.age - clock.behind : 0;
  copyPose(pose, drawn);
  if (launch?.position) {
    vec3.scaleAndAdd(onArc, launch.position, vec3.scaleAndAdd(onArc, launch.velocity, gravity, age / 2), age);
    vec3.add(pose.position, pose.position, vec3.subtract(onArc, onArc, fromLocal(vector, pose, centerOfMass)));
  }
  const moved = drive.method.moveForRelease(pose);
  physics.setVelocity(body, ZERO, ZERO);
  drive.end();
  // A body that was fixed or kinematic is so again, and stays where it was left.
  if (launch && physics.isDynamic(body)) {
    physics.setVelocity(
      body,
      vec3.scaleAndAdd(vector, launch.velocity, gravity, age) as typeof vector,
      launch.angularVelocity,
    );
  }
  return moved;
}
