import { vec3 } from 'gl-matrix';
import { createPose, createVec3 } from '../../math/pose.js';
import type { Estimate } from '../dynamics.js';
import type { PhysicsContext } from './context.js';
import type { Body } from './motion.js';

// The numbers kept of one body: its position, its velocity, and the step after which they were read.
const VELOCITY = 3;
const STEP = 6;
const LENGTH = 7;
// Positions that are more steps apart than this say little about the velocity.
const MOST_STEPS = 8;

const pose = createPose();
const estimate: Estimate = { position: createVec3(), velocity: createVec3() };

/** Follows the bodies of a crowd by one reading each, of the position. Each has a place, by which it is known here. */
export class MotionEstimator {
  #numbers = new Float64Array(0);

  constructor(private readonly context: PhysicsContext) {}

  /** For a place that another body has taken. */
  reset(index: number): void {
    if (index * LENGTH >= this.#numbers.length) {
      const larger = new Float64Array(2 * (index + 1) * LENGTH);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers[index * LENGTH + STEP] = Number.NaN;
  }

  /** Undefined until the body has been read before and after a step. */
  read(index: number, body: Body): Estimate | undefined {
    const { physics, clock } = this.context;
    const { position } = pose;
    if (physics.getPosition) physics.getPosition(position, body);
    else physics.getPose(pose, body);
    const numbers = this.#numbers;
    const at = index * LENGTH;
    const steps = clock.steps - numbers[at + STEP];
    numbers[at + STEP] = clock.steps;
    for (let axis = 0; axis < 3; axis++) {
      const moved = position[axis] - numbers[at + axis];
      if (steps !== 0) numbers[at + VELOCITY + axis] = steps <= MOST_STEPS ? moved / (steps * clock.step) : Number.NaN;
      numbers[at + axis] = position[axis];
      estimate.velocity[axis] = numbers[at + VELOCITY + axis];
    }
    vec3.scaleAndAdd(estimate.position, position, estimate.velocity, clock.behind);
    return Number.isNaN(estimate.velocity[0]) ? undefined : estimate;
  }
}
