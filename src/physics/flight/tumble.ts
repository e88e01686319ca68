import { vec3 } from 'gl-matrix';
import { copyPose, createPose, type Pose } from '../../math/pose.js';
import { Sweep } from '../sweep/sweep.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { pushToSpeed } from '../world/impulse.js';
import { createTwist, type Motion, readMotion, travelOf, twistBetween } from '../world/motion.js';

// A body that went farther than this many steps of its velocity, plus this many metres, was moved by the app.
const PLAUSIBLE_STEPS = 3;
const PLAUSIBLE_SLACK = 0.1;

const pose = createPose();
const twist = createTwist();

/**
 * A rod that hits end first is set spinning within the step, and its other end may go into the wall before any engine
 * sees it coming. This takes a body that has just spun from `before` back out of the scenery, and updates `motion`.
 */
export function undoTumble(swept: SweptBody, motion: Motion, before: Pose): void {
  const { body, centerOfMass, turnRadius, innerRadius, context } = swept;
  const { physics, clock } = context;
  twistBetween(twist, before, motion.pose, centerOfMass);
  if (!(vec3.length(twist.angular) * turnRadius > 2 * innerRadius)) return;
  const plausible = PLAUSIBLE_STEPS * travelOf(motion, turnRadius) * clock.step + PLAUSIBLE_SLACK;
  if (travelOf(twist, turnRadius) > plausible || !physics.isDynamic(body)) return;
  const sweep = new Sweep(swept, (other) => context.isScenery(other));
  if (!sweep.run(copyPose(pose, motion.pose), before, centerOfMass)) return;
  if (travelOf(twistBetween(twist, pose, motion.pose, centerOfMass), turnRadius) < innerRadius / 2) return;
  physics.setPose(body, pose);
  for (let i = 0; i < sweep.planes.count; i++) {
    const { reaction, point, normal } = sweep.planes.list[i];
    if (reaction) pushToSpeed(physics, body, point, normal, 0, Number.POSITIVE_INFINITY);
  }
  readMotion(motion, physics, body);
}
