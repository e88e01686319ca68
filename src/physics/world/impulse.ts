import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { Physics } from '../port.js';
import { type Body, createMotion, readMotion, velocityAt } from './motion.js';

// The share of the full impulse that is tried first. No point of a real body is 100 times easier to move than the whole.
const TRIAL_SHARE = 0.01;
// In m/s.
const NEGLIGIBLE_SPEED = 0.002;

const motion = createMotion();
const vector = createVec3();

const speedAlong = (physics: Physics<Body>, body: Body, point: Vec3, direction: Vec3): number =>
  vec3.dot(velocityAt(vector, readMotion(motion, physics, body), point), direction);

/**
 * Brings a point of a body up to `speed` along a unit direction, with an impulse of at most `maxImpulse`. A small
 * trial impulse measures the effective mass at that point, so the port need not report inertia.
 */
export function pushToSpeed(
  physics: Physics<Body>,
  body: Body,
  point: Vec3,
  direction: Vec3,
  speed: number,
  maxImpulse: number,
): void {
  const before = speedAlong(physics, body, point, direction);
  if (speed - before < NEGLIGIBLE_SPEED) return;
  const mass = physics.getMass(body);
  const trial = Math.min(maxImpulse, TRIAL_SHARE * mass * (speed - before));
  physics.applyImpulse(body, vec3.scale(vector, direction, trial) as Vec3, point);
  const gained = speedAlong(physics, body, point, direction) - before;
  const needed = (speed - before) * (gained > 0 ? Math.min(mass, trial / gained) : mass);
  physics.applyImpulse(body, vec3.scale(vector, direction, Math.min(maxImpulse, needed) - trial) as Vec3, point);
}
