import { createBends } from './volume.js';

// In radians.
const LEAST_STRIDE = 0.0003;
const MOST_STRIDE = 0.3;
const CUT = 0.3;
const GROWTH = 1.7;

/**
 * The most that each finger may bend in one round of a sweep. A finger's slope holds only nearby, so one that turns
 * back has overshot, and takes shorter strides until it settles.
 */
export class Strides {
  readonly lengths = createBends().fill(MOST_STRIDE);
  readonly #lastChanges = createBends();

  adapt(changes: readonly number[]): void {
    const { lengths } = this;
    for (let f = 0; f < 5; f++) {
      if (changes[f] * this.#lastChanges[f] < 0) lengths[f] = Math.max(LEAST_STRIDE, lengths[f] * CUT);
      else if (Math.abs(changes[f]) >= lengths[f]) lengths[f] = Math.min(MOST_STRIDE, lengths[f] * GROWTH);
      this.#lastChanges[f] = changes[f];
    }
  }
}
