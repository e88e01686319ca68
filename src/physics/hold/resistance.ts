import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import { createTwist, roundingAt } from '../world/motion.js';
import type { DriveState } from './drive-state.js';

// A step that changes a driven body's velocity by more of the player's m/s than this has brought it against something.
const CONTACT_VELOCITY_CHANGE = 0.02;
// A smaller change means that the engine has not touched the body.
const NO_VELOCITY_CHANGE = 1e-4;
// In steps of free fall: how far the heaviest loose load, being lifted, pushes a body down in one step.
const MAX_SAG = 5;
// In the player's metres. A body that is nearer to the hand than this is not being held back.
const HELD_BACK_DISTANCE = 0.004;
// Damping and the engine's own errors act on jointed parts with less than this share of the breaking force.
const LEAST_OUTSIDE_FORCE = 0.2;

const offset = createVec3();
const impulse = createVec3();
const gravity = createVec3();
const part = createTwist();

/**
 * Compares what each step did to a carried body with what it was told to do. That shows what only the engine knows of:
 * a jam of loose bodies, a surface that queries do not see, or a jointed part that is caught on something.
 */
export class Resistance {
  /** For how many steps in a row the engine has not moved the body at all. */
  stalledSteps = 0;
  #heldBackSteps = 0;
  #opposed = false;
  /** Where the latest step was meant to leave the centre of mass, and at what velocity. */
  readonly #center = createVec3();
  readonly #velocity = createVec3();
  /** What the momentum of the jointed parts would be after that step, were they in free fall. */
  readonly #partsMomentum = createVec3();
  #expecting = false;

  constructor(private readonly state: DriveState) {}

  /** Whether something outside the assembly has kept the body from the hand for more than one step. */
  get heldBack(): boolean {
    return this.#heldBackSteps > 1;
  }

  /** Whether that pushes against the hand. A floor that bears a load which is too heavy to lift does not. */
  get resisted(): boolean {
    return this.heldBack && this.#opposed;
  }

  reset(): void {
    this.#expecting = false;
    this.#heldBackSteps = 0;
  }

  expect(pose: Pose, velocity: Vec3): void {
    const { swept } = this.state;
    fromLocal(this.#center, pose, swept.centerOfMass);
    vec3.copy(this.#velocity, velocity);
    this.#sumPartsMomentum(this.#partsMomentum, swept.context.clock.step);
    this.#expecting = true;
  }

  /** Whether a contact in the latest step left the body with this velocity. */
  showsContact(velocity: Vec3): boolean {
    return this.#expecting && vec3.distance(velocity, this.#velocity) > CONTACT_VELOCITY_CHANGE * this.state.scale;
  }

  /** Judges the step that has just been made. */
  update(): void {
    const { motion, swept, scale } = this.state;
    const tolerance = CONTACT_VELOCITY_CHANGE * scale * swept.context.clock.step + roundingAt(motion.center);
    const missed = vec3.distance(motion.center, this.#center) > tolerance;
    const untouched = this.#expecting && vec3.distance(motion.linear, this.#velocity) < NO_VELOCITY_CHANGE;
    const behind = missed && this.showsContact(motion.linear) && this.#distanceBehind() > HELD_BACK_DISTANCE * scale;
    this.stalledSteps = missed && untouched ? this.stalledSteps + 1 : 0;
    this.#heldBackSteps = behind && this.#isTouchedFromOutside() ? this.#heldBackSteps + 1 : 0;
  }

  /** Sets `offset` to the way from the hand to the body. A load on the body makes it sag, and that does not count. */
  #distanceBehind(): number {
    const { motion, swept, stepStart, gravity } = this.state;
    const { step } = swept.context.clock;
    vec3.subtract(offset, motion.center, fromLocal(offset, stepStart, swept.centerOfMass));
    const strength = vec3.length(gravity);
    const sag = Math.min(vec3.dot(offset, gravity) / strength, MAX_SAG * strength * step * step);
    return vec3.length(offset) - (sag > 0 ? 2 * sag : 0);
  }

  /** Joints only pass momentum between the parts of an assembly, so any change in the total came from outside. */
  #isTouchedFromOutside(): boolean {
    const { motion, swept, maxForce } = this.state;
    const { physics, clock } = swept.context;
    this.#opposed = true;
    if (!swept.parts.length) return true;
    const mass = physics.getMass(swept.body);
    vec3.subtract(impulse, this.#sumPartsMomentum(impulse, 0), this.#partsMomentum);
    vec3.scaleAndAdd(impulse, vec3.scaleAndAdd(impulse, impulse, motion.linear, mass), this.#velocity, -mass);
    this.#opposed = vec3.dot(impulse, offset) > 0;
    return vec3.length(impulse) > LEAST_OUTSIDE_FORCE * maxForce * clock.step;
  }

  /** With what gravity adds in `seconds`. */
  #sumPartsMomentum(out: Vec3, seconds: number): Vec3 {
    const { parts, context } = this.state.swept;
    const { physics } = context;
    vec3.zero(out);
    for (let i = 0; i < parts.length; i++) {
      physics.getVelocity(part.linear, part.angular, parts[i]);
      physics.getGravity(gravity, parts[i]);
      vec3.scaleAndAdd(out, out, vec3.scaleAndAdd(gravity, part.linear, gravity, seconds), physics.getMass(parts[i]));
    }
    return out;
  }
}
