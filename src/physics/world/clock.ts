import { clamp } from '../../math/scalar.js';

// After this many frames in a row with one step each, a step is taken to span a frame, whatever its length.
const LOCKSTEP_FRAMES = 8;
// The app's accumulator cannot be read. Counting each step as slightly longer lowers the estimated lag until its
// smallest value is zero, which finds the accumulator's phase.
const PHASE_SEARCH_RATE = 1.01;
// Seconds. After a longer stall the world slows down, as catching up would stall the next frame too.
const LONGEST_BACKLOG = 0.1;
// With one step a frame, only this share of an earlier lag is kept in each, so it fades without a jump.
const LAG_KEPT = 0.7;
// Frames that come at the step rate then get one step each, in spite of rounding, and show that step's result.
const HEAD_START = 0.9999;

/** Relates the app's physics steps, which it only sees go by, to the times of the frames. */
export class StepClock {
  /** The latest frame's time. */
  time = 0;
  /** The length of the latest step. */
  step = 1 / 60;
  steps = 0;
  /** How much of the way from the bodies' time to the frame's the latest step covers. */
  share = 1;
  /** The simulated seconds that would bring the bodies to the latest frame. */
  behind = 0;
  /** How far the bodies' time is behind the frame's. */
  #lag = 0;
  #lagBefore = 0;
  #stepsInFrame = 1;
  #singleStepFrames = LOCKSTEP_FRAMES;
  /** Seconds not yet simulated, once handfeel runs the steps itself. */
  #backlog = Number.NaN;

  get #lockstep(): boolean {
    return this.#singleStepFrames >= LOCKSTEP_FRAMES;
  }

  /** How far through the latest step to draw. */
  get phase(): number {
    if (this.#backlog >= 0) return Math.min(1, this.#backlog / this.step);
    return this.#lockstep ? 1 : Math.min(1, this.#lag / this.step);
  }

  advance(time: number): void {
    const elapsed = time - this.time;
    this.time = time;
    if (this.steps) this.#singleStepFrames = this.#stepsInFrame === 1 ? this.#singleStepFrames + 1 : 0;
    this.#stepsInFrame = 0;
    this.#lagBefore = Math.min(this.#lag, this.step);
    this.#lag = this.#lagBefore + elapsed;
    this.behind = this.#lockstep ? this.step : this.#lag;
    this.#backlog = Math.min(this.#backlog + elapsed, LONGEST_BACKLOG + this.step);
  }

  beginStep(seconds: number): void {
    const left = this.#lockstep ? LAG_KEPT * this.#lagBefore : this.#lag - PHASE_SEARCH_RATE * seconds;
    const lag = this.#stepsInFrame && this.#lockstep ? 0 : clamp(left, 0, this.#lag);
    this.share = lag > 0 ? 1 - lag / this.#lag : 1;
    this.#lag = lag;
    this.behind = this.#lockstep ? 0 : lag;
    this.step = seconds;
    this.steps++;
    this.#stepsInFrame++;
  }

  /** Takes one step out of the time not yet simulated, if there is that much. */
  takeStep(seconds: number): boolean {
    if (Number.isNaN(this.#backlog)) this.#backlog = (1 + HEAD_START) * seconds;
    if (this.#backlog < seconds) return false;
    this.#backlog -= seconds;
    return true;
  }
}
