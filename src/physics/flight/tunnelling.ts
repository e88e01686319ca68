import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal, toLocal } from '../../math/pose.js';
import type { ObstacleFilter } from '../sweep/sweep.js';
import type { SweptBody } from '../sweep/swept-body.js';
import {
  applyTwist,
  createMotion,
  createTwist,
  type Motion,
  readMotion,
  scaleTwist,
  travelOf,
  twistBetween,
} from '../world/motion.js';
import { createImpact, findFirstImpact } from './time-of-impact.js';

// An engine that looks for contacts only at the start of a step lets a fast body jump over a thin one. So a velocity
// override makes the step of an impact end with the two touching, and in the next the engine works out the bounce.

const scratchImpact = createImpact();
const change = createTwist();
const motion = createMotion();
const pose = createPose();
const vector = createVec3();

/** Slows a free body for the step in which it hits something. `teleported`: the engine has yet to see where it is. */
export function stopAtImpact(swept: SweptBody, from: Motion, teleported: boolean): void {
  const { body, context } = swept;
  const { physics, clock, velocityOverrides } = context;
  if (!(travelOf(from, swept.turnRadius) * clock.step > swept.innerRadius / 2) || !physics.isDynamic(body)) return;
  const predictionDistance = physics.getForesight();
  if (predictionDistance === Infinity || velocityOverrides.changeOf(body)) return;
  const impact = findFirstImpact(scratchImpact, swept, from, undefined, teleported);
  if (!impact || (!teleported && impact.gap < predictionDistance)) return;
  scaleTwist(change, twistBetween(change, from.pose, impact.pose, swept.centerOfMass), 1 / clock.step);
  vec3.subtract(change.linear, change.linear, impact.relative.linear);
  vec3.subtract(change.angular, change.angular, impact.relative.angular);
  velocityOverrides.begin(body, change);
}

/**
 * Has a driven body take the loose body that it hits along with it, to the end of the step. Returns the closing speed,
 * or 0 if it hits none.
 */
export function pushAheadOfImpact(swept: SweptBody, from: Motion, isObstacle: ObstacleFilter): number {
  const { physics, clock, velocityOverrides } = swept.context;
  const impact = findFirstImpact(scratchImpact, swept, from, isObstacle, false);
  if (!impact || velocityOverrides.changeOf(impact.other)) return 0;
  if (impact.gap < physics.getForesight()) return impact.speed;
  const { center, linear } = readMotion(motion, physics, impact.other);
  applyTwist(pose, from.pose, from, swept.centerOfMass, clock.step);
  vec3.subtract(vector, fromLocal(vector, pose, toLocal(vector, impact.pose, center)), center);
  vec3.subtract(change.linear, vec3.scale(vector, vector, 1 / clock.step), linear);
  vec3.zero(change.angular);
  velocityOverrides.begin(impact.other, change);
  return impact.speed;
}
