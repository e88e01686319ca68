import { vec3 } from 'gl-matrix';
import { copyPose, createPose, type Pose } from '../math/pose.js';
import { createTwist, type Motion, readMotion, travelOf, twistBetween } from './motion.js';
import { planes } from './planes.js';
import { push } from './push.js';
import { slide } from './slide.js';
import type { Rigid } from './space.js';

const pose = createPose();
const twist = createTwist();

/**
 * A rod that hits end first is set spinning within the step, and its other end may go into the wall before any engine
 * sees it coming. This takes a body that has just spun from `before` back out of the scenery.
 */
export function undoTumble(rigid: Rigid, motion: Motion, before: Pose): void {
  const { body, centerOfMass, lever, stride, space } = rigid;
  const { physics, clock } = space;
  twistBetween(twist, before, motion.pose, centerOfMass);
  if (!(vec3.length(twist.angular) * lever > 2 * stride)) return;
  // Anything farther was the app's doing.
  if (travelOf(twist, lever) > 3 * travelOf(motion, lever) * clock.step + 0.1 || !physics.isDynamic(body)) return;
  if (!slide(copyPose(pose, motion.pose), before, rigid, centerOfMass, space.scenery)) return;
  if (travelOf(twistBetween(twist, pose, motion.pose, centerOfMass), lever) < stride / 2) return;
  physics.setPose(body, pose);
  for (let i = 0; i < planes.count; i++) {
    const plane = planes.list[i];
    if (plane.push) push(physics, body, plane.point, plane.normal, 0, Number.POSITIVE_INFINITY);
  }
  readMotion(motion, physics, body);
}
