import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import type { DriveState } from './drive-state.js';

/** A step that changes a driven body's velocity by more m/s than this has brought it against something. */
export const CONTACT_VELOCITY_CHANGE = 0.02;
// A smaller change means that the engine has not touched the body.
const NO_VELOCITY_CHANGE = 1e-4;
// In steps of free fall: how far the heaviest loose load, being lifted, pushes a body down in one step.
const MAX_SAG = 5;
// In metres. A body that is nearer to the hand than this is not being held back.
const HELD_BACK_DISTANCE = 0.004;

const offset = createVec3();

/**
 * Compares what each step did to a carried body with what it was told to do. That shows what only the engine knows of:
 * a jam of loose bodies, or a surface that queries do not see.
 */
export class Resistance {
  /** For how many steps in a row the engine has not moved the body at all. */
  stalledSteps = 0;
  #resistedSteps = 0;
  /** Where the latest step was meant to leave the centre of mass, and at what velocity. */
  readonly #center = createVec3();
  readonly #velocity = createVec3();
  #expecting = false;

  constructor(private readonly state: DriveState) {}

  /** Whether the engine has held the body back for more than one step. */
  get resisted(): boolean {
    return this.#resistedSteps > 1;
  }

  reset(): void {
    this.#expecting = false;
    this.#resistedSteps = 0;
  }

  expect(pose: Pose, velocity: Vec3): void {
    fromLocal(this.#center, pose, this.state.swept.centerOfMass);
    vec3.copy(this.#velocity, velocity);
    this.#expecting = true;
  }

  /** Whether a contact in the latest step left the body with this velocity. */
  showsContact(velocity: Vec3): boolean {
    return this.#expecting && vec3.distance(velocity, this.#velocity) > CONTACT_VELOCITY_CHANGE;
  }

  /** Judges the step that has just been made. */
  update(): void {
    const { motion, swept } = this.state;
    const missed = vec3.distance(motion.center, this.#center) > CONTACT_VELOCITY_CHANGE * swept.context.clock.step;
    const untouched = this.#expecting && vec3.distance(motion.linear, this.#velocity) < NO_VELOCITY_CHANGE;
    const heldBack = missed && this.showsContact(motion.linear) && this.#distanceBehind() > HELD_BACK_DISTANCE;
    this.stalledSteps = missed && untouched ? this.stalledSteps + 1 : 0;
    this.#resistedSteps = heldBack ? this.#resistedSteps + 1 : 0;
  }

  /** A load that rests on the body makes it sag in every step, and is no jam, so sag does not count. */
  #distanceBehind(): number {
    const { motion, swept, stepStart, gravity } = this.state;
    const { step } = swept.context.clock;
    vec3.subtract(offset, motion.center, fromLocal(offset, stepStart, swept.centerOfMass));
    const strength = vec3.length(gravity);
    const sag = Math.min(vec3.dot(offset, gravity) / strength, MAX_SAG * strength * step * step);
    return vec3.length(offset) - (sag > 0 ? 2 * sag : 0);
  }
}
