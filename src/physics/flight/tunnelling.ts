import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal, toLocal } from '../../math/pose.js';
import { MAX_APPROACH_SPEED, type ObstacleFilter } from '../sweep/sweep.js';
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
import { createImpact, findFirstImpact, type Impact } from './time-of-impact.js';
import { isWall } from './walls.js';

// An engine that looks for contacts only at the start of a step lets a fast body jump over a thin one. So a velocity
// override makes the step of an impact end with the two touching, and in the next the engine works out the bounce.

// In units of the engine's foresight, which is a centimetre or two.
const LONGEST_JUMP = 2;

const scratchImpact = createImpact();
const change = createTwist();
const motion = createMotion();
const pose = createPose();
const vector = createVec3();

const everything = (): boolean => true;
const fastestApproach = (swept: SweptBody, from: Motion): number =>
  travelOf(from, swept.turnRadius) + MAX_APPROACH_SPEED;

/**
 * Slows a free body for the step in which it hits something, or with `wallSpeed`, only a wall that it nears no faster
 * than that. `teleported`: the engine has yet to see where it is.
 */
export function stopAtImpact(swept: SweptBody, from: Motion, teleported: boolean, wallSpeed?: number): void {
  const { body, context } = swept;
  const { physics, clock, velocityOverrides } = context;
  if (!physics.isDynamic(body) || velocityOverrides.changeOf(body)) return;
  const counts: ObstacleFilter = wallSpeed ? (other) => isWall(swept, other) : everything;
  const speed = wallSpeed ?? fastestApproach(swept, from);
  const impact = findFirstImpact(scratchImpact, swept, from, { counts, speed, driven: false, teleported });
  if (!impact) return;
  const foresight = physics.getForesight();
  if (!teleported && impact.gap < foresight) {
    // The engine may have seen the impact already, and an override would then cost the bounce. But it has seen only the
    // nearest corner, round which the body would spin through the surface. So the body is put against that at once.
    if (vec3.distance(from.pose.position, impact.pose.position) < LONGEST_JUMP * foresight) {
      physics.setPose(body, impact.pose);
      return;
    }
    if (swept.turnRadius === 0) return;
  }
  scaleTwist(change, twistBetween(change, from.pose, impact.pose, swept.centerOfMass), 1 / clock.step);
  vec3.subtract(change.linear, change.linear, impact.relative.linear);
  vec3.subtract(change.angular, change.angular, impact.relative.angular);
  velocityOverrides.begin(body, change, impact.other, impact.otherVelocity);
}

/**
 * Has a driven body take the loose body that it hits along with it, to the end of the step. Returns that impact, which
 * is reused, if it hits one.
 */
export function pushAheadOfImpact(swept: SweptBody, from: Motion, isObstacle: ObstacleFilter): Impact | undefined {
  const { physics, clock, velocityOverrides } = swept.context;
  const impact = findFirstImpact(scratchImpact, swept, from, {
    counts: (other) => !isObstacle(other),
    speed: fastestApproach(swept, from),
    driven: true,
    teleported: false,
  });
  if (!impact || velocityOverrides.changeOf(impact.other)) return undefined;
  if (impact.gap < physics.getForesight()) return impact;
  const { center, linear } = readMotion(motion, physics, impact.other);
  applyTwist(pose, from.pose, from, swept.centerOfMass, clock.step);
  vec3.subtract(vector, fromLocal(vector, pose, toLocal(vector, impact.pose, center)), center);
  vec3.subtract(change.linear, vec3.scale(vector, vector, 1 / clock.step), linear);
  vec3.zero(change.angular);
  velocityOverrides.begin(impact.other, change, swept.body, from.linear);
  return impact;
}
