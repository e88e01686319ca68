import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import { createMotion, readMotion, velocityAt } from './motion.js';
import type { Physics } from './port.js';
import type { Body } from './space.js';

// No point of a real body is a hundred times easier to move than the whole.
const TRIAL = 0.01;

const motion = createMotion();
const vector = createVec3();

const speedAlong = (physics: Physics<Body>, body: Body, point: Vec3, direction: Vec3): number =>
  vec3.dot(velocityAt(vector, readMotion(motion, physics, body), point), direction);

/**
 * Brings a point of a body up to `speed` along a unit direction, with an impulse of at most `most`. A small trial
 * shows how readily that point moves, so the port need not tell of inertia.
 */
export function push(
  physics: Physics<Body>,
  body: Body,
  point: Vec3,
  direction: Vec3,
  speed: number,
  most: number,
): void {
  const before = speedAlong(physics, body, point, direction);
  if (speed - before < 0.002) return;
  const mass = physics.getMass(body);
  const trial = Math.min(most, TRIAL * mass * (speed - before));
  physics.applyImpulse(body, vec3.scale(vector, direction, trial) as Vec3, point);
  const gained = speedAlong(physics, body, point, direction) - before;
  const needed = (speed - before) * (gained > 0 ? Math.min(mass, trial / gained) : mass);
  physics.applyImpulse(body, vec3.scale(vector, direction, Math.min(most, needed) - trial) as Vec3, point);
}
