import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import { type Estimate, UNREPORTED_TRAVEL } from '../dynamics.js';
import type { PhysicsContext } from './context.js';
import { type Body, createMotion, readMotion } from './motion.js';

// The numbers kept of one body: its position, its velocity, where it was last reported, and the step that it was read after.
const VELOCITY = 3;
const REPORTED = 6;
const STEP = 9;
const LENGTH = 10;
// Positions that are more steps apart than this say little about the velocity.
const MOST_STEPS = 8;

const motion = createMotion();
const estimate: Estimate = { position: createVec3(), velocity: createVec3() };

/** Follows the bodies of a crowd by their positions alone. A body is known by its place in the list of tracked ones. */
export class MotionEstimator {
  #numbers = new Float64Array(0);

  constructor(private readonly context: PhysicsContext) {}

  add(index: number, body: Body): void {
    const at = index * LENGTH;
    if (at >= this.#numbers.length) {
      const larger = new Float64Array(2 * (at + LENGTH));
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    const { pose, linear } = readMotion(motion, this.context.physics, body);
    this.#numbers.set([...pose.position, ...linear, ...pose.position, this.context.clock.steps], at);
  }

  /** For a body that takes another's place. */
  move(from: number, to: number): void {
    this.#numbers.copyWithin(to * LENGTH, from * LENGTH, (from + 1) * LENGTH);
  }

  /** Reads its position, and says whether that is too far from where it was last reported. */
  read(index: number, body: Body): boolean {
    const { physics, clock } = this.context;
    const { position } = motion.pose;
    if (physics.getPosition) physics.getPosition(position, body);
    else physics.getPose(motion.pose, body);
    const numbers = this.#numbers;
    const at = index * LENGTH;
    const steps = clock.steps - numbers[at + STEP];
    const rate = steps <= MOST_STEPS ? 1 / (steps * clock.step) : Number.NaN;
    numbers[at + STEP] = clock.steps;
    let squaredTravel = 0;
    for (let axis = 0; axis < 3; axis++) {
      if (steps !== 0) numbers[at + VELOCITY + axis] = (position[axis] - numbers[at + axis]) * rate;
      numbers[at + axis] = position[axis];
      const travel = position[axis] - numbers[at + REPORTED + axis];
      squaredTravel += travel * travel;
    }
    return !(squaredTravel < UNREPORTED_TRAVEL * UNREPORTED_TRAVEL);
  }

  /** Its mean speed over the steps before its latest reading, or NaN if that is not known. */
  speedOf(index: number): number {
    const numbers = this.#numbers;
    const at = index * LENGTH + VELOCITY;
    return Math.sqrt(numbers[at] * numbers[at] + numbers[at + 1] * numbers[at + 1] + numbers[at + 2] * numbers[at + 2]);
  }

  /** Notes that its latest reading is being reported. Undefined if its velocity is not known. */
  report(index: number): Estimate | undefined {
    const numbers = this.#numbers;
    const at = index * LENGTH;
    const { position, velocity } = estimate;
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = numbers[at + REPORTED + axis] = numbers[at + axis];
      velocity[axis] = numbers[at + VELOCITY + axis];
    }
    vec3.scaleAndAdd(position, position, velocity, this.context.clock.behind);
    return Number.isNaN(velocity[0]) ? undefined : estimate;
  }

  /** For a body that is reported in full, with no reading here: its next reading is then reported too. */
  forgetReport(index: number): void {
    this.#numbers[index * LENGTH + REPORTED] = Number.NaN;
  }
}
