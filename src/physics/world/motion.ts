import { quat, vec3 } from 'gl-matrix';
import { createPose, createQuat, createVec3, fromLocal, type Pose, turnBetween, type Vec3 } from '../../math/pose.js';
import type { Physics } from '../port.js';

/** A body of some engine. Only the port looks inside it. */
export type Body = unknown;

/** A velocity or a displacement: the linear part of one point, and the angular part about that point. */
export interface Twist {
  readonly linear: Vec3;
  readonly angular: Vec3;
}

/** A body's state, with the velocity of its centre of mass, which is at `center`. */
export interface Motion extends Twist {
  readonly pose: Pose;
  readonly center: Vec3;
}

export const createTwist = (): Twist => ({ linear: createVec3(), angular: createVec3() });
export const createMotion = (): Motion => ({ ...createTwist(), pose: createPose(), center: createVec3() });

// Engines keep positions as 32-bit floats. This is a few roundings of one, for each metre from the origin.
const POSITION_ROUNDING = 5e-7;

/** By how many metres an engine's position near this point may be off. */
export const roundingAt = (point: Vec3): number => POSITION_ROUNDING * (1 + vec3.length(point));

const arm = createVec3();
const pivotNow = createVec3();
const turn = createQuat();

export function readMotion(out: Motion, physics: Physics<Body>, body: Body): Motion {
  physics.getPose(out.pose, body);
  physics.getVelocity(out.linear, out.angular, body);
  physics.getCenterOfMass(out.center, body);
  fromLocal(out.center, out.pose, out.center);
  return out;
}

export function velocityAt(out: Vec3, motion: Motion, point: Vec3): Vec3 {
  vec3.cross(arm, motion.angular, vec3.subtract(arm, point, motion.center));
  vec3.add(out, motion.linear, arm);
  return out;
}

export function scaleTwist(out: Twist, twist: Twist, factor: number): void {
  vec3.scale(out.linear, twist.linear, factor);
  vec3.scale(out.angular, twist.angular, factor);
}

/** What takes one pose to another, about the point `pivot` of the body's own frame. */
export function twistBetween(out: Twist, from: Pose, to: Pose, pivot: Vec3): Twist {
  vec3.subtract(out.linear, fromLocal(out.linear, to, pivot), fromLocal(arm, from, pivot));
  turnBetween(out.angular, from.orientation, to.orientation);
  return out;
}

/** Moves a pose by `amount` times a twist about `pivot`. `out` may be `from`. */
export function applyTwist(out: Pose, from: Pose, { linear, angular }: Twist, pivot: Vec3, amount: number): Pose {
  vec3.scaleAndAdd(pivotNow, fromLocal(pivotNow, from, pivot), linear, amount);
  const rate = vec3.length(angular);
  const sine = rate > 0 ? Math.sin((rate * amount) / 2) / rate : 0;
  for (let i = 0; i < 3; i++) turn[i] = angular[i] * sine;
  turn[3] = Math.cos((rate * amount) / 2);
  quat.normalize(out.orientation, quat.multiply(turn, turn, from.orientation));
  vec3.subtract(out.position, pivotNow, vec3.transformQuat(arm, pivot, out.orientation));
  return out;
}

/** The most that a twist moves any point within `radius` of its pivot. */
export const travelOf = (twist: Twist, radius: number): number =>
  vec3.length(twist.linear) + radius * vec3.length(twist.angular);
