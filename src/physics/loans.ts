import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import { createMotion, createTwist, readMotion, type Twist } from './motion.js';
import type { Body, Space } from './space.js';

/** A change made to a body's velocity for one step only. */
export interface Loan extends Twist {
  readonly body: Body;
  /** How the step should leave its centre of mass. */
  readonly center: Vec3;
  readonly speed: number;
}

// Metres from where the step should have left it, beyond what a collision explains.
const STRAYED = 0.15;
// More than the m/s of a step of gravity.
const SPED_UP = 0.3;

const motion = createMotion();

export function lend({ physics, clock, loans }: Space, body: Body, change: Twist): void {
  const { linear, angular, center } = readMotion(motion, physics, body);
  vec3.add(linear, linear, change.linear);
  vec3.add(angular, angular, change.angular);
  physics.setVelocity(body, linear, angular);
  const loan = { ...createTwist(), body, center: createVec3(), speed: vec3.length(linear) };
  vec3.copy(loan.linear, change.linear);
  vec3.copy(loan.angular, change.angular);
  vec3.scaleAndAdd(loan.center, center, linear, clock.step);
  loans.push(loan);
}

export function findLoan({ loans }: Space, body: Body): Loan | undefined {
  for (let i = 0; i < loans.length; i++) if (loans[i].body === body) return loans[i];
  return undefined;
}

/** Undoes every loan, or that of one body. */
export function repay({ physics, loans }: Space, only?: Body): void {
  for (let i = loans.length; i--; ) {
    if (only !== undefined && loans[i].body !== only) continue;
    const [loan] = loans.splice(i, 1);
    if (!physics.exists(loan.body)) continue;
    const { linear, angular, center } = readMotion(motion, physics, loan.body);
    // If the app has since moved it, stopped it dead or sped it up, that stands.
    const speed = vec3.length(linear);
    const stopped = speed === 0 && loan.speed > SPED_UP;
    if (vec3.distance(center, loan.center) > STRAYED || stopped || speed > loan.speed + SPED_UP) continue;
    vec3.subtract(linear, linear, loan.linear);
    vec3.subtract(angular, angular, loan.angular);
    physics.setVelocity(loan.body, linear, angular);
  }
}
