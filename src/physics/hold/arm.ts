import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { StepClock } from '../world/clock.js';

/** In the player's metres. Turns a force into the torque that goes with it, and an angle into a distance. */
export const WRIST_LENGTH = 0.25;

// What an arm can do in free air, in newtons. A grip stronger than the default brings a stronger arm.
const STRENGTH = 600;
const STRENGTH_PER_BREAK_FORCE = 4;

export const armStrength = (breakForce: number): number => Math.max(STRENGTH, STRENGTH_PER_BREAK_FORCE * breakForce);

/** Bounds on a linear or an angular velocity. */
export interface ArmLimits {
  acceleration: number;
  /** A body that has fallen behind must not come back as a bullet. */
  catchUpSpeed: number;
  /** Below the engines' own limits. */
  maxSpeed: number;
}

const coasting = createVec3();

/**
 * Adds to the velocity `out` what makes up for `error`, no faster than could be braked again. Then keeps the change
 * from the `current` velocity within the limits, part of which goes to bearing `gravity`. Says whether any limit applied.
 */
export function limitVelocity(
  out: Vec3,
  error: Vec3,
  current: Vec3,
  gravity: Vec3,
  { step }: StepClock,
  { acceleration, catchUpSpeed, maxSpeed }: ArmLimits,
): boolean {
  const distance = vec3.length(error);
  const errorShare = Math.min(1, (Math.min(catchUpSpeed, Math.sqrt(acceleration * distance)) * step) / distance || 1);
  vec3.scaleAndAdd(coasting, current, gravity, step);
  vec3.subtract(out, vec3.scaleAndAdd(out, out, error, errorShare / step), coasting);
  const changeShare = Math.min(1, (acceleration * step) / vec3.length(out));
  vec3.scaleAndAdd(out, coasting, out, changeShare);
  const speedShare = Math.min(1, maxSpeed / vec3.length(out));
  vec3.scale(out, out, speedShare);
  return errorShare * changeShare * speedShare < 1;
}
