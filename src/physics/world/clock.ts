/** A frame that comes sooner than this many seconds after another is that frame sent again, and shows no speed. */
export const REPEAT_SECONDS = 0.001;

// After this many frames in a row with one step each, a step is taken to span a frame, whatever its length.
const LOCKSTEP_FRAMES = 8;
// The app's accumulator cannot be read. Counting each step as slightly longer lowers the estimated lag until its
// smallest value is zero, which finds the accumulator's phase.
const PHASE_SEARCH_RATE = 1.01;
// The search begins once the lag has not been zero for this many steps. Until then the estimate is kept exact.
const PHASE_SEARCH_AFTER = 12;
// Seconds. After a longer stall the world slows down, as catching up would stall the next frame too. No frame is ever
// reported as longer than this.
const LONGEST_BACKLOG = 0.1;
// With one step a frame, only this share of an earlier lag is kept in each, so it fades without a jump.
const LAG_KEPT = 0.7;
// Frames that come at the step rate then get one step each, in spite of rounding, and show that step's result.
const HEAD_START = 0.9999;
// A frame that takes this many times as long as the one before is late, and may get several steps.
const LATE_FRAME_RATIO = 1.5;
// In seconds.
const ROUNDING = 1e-6;

/** Relates the app's physics steps, which it only sees go by, to the times of the frames. */
export class StepClock {
  /** The latest frame's time. */
  time = 0;
  /** The length of the latest step. */
  step = 1 / 60;
  steps = 0;
  /** The length of the latest frame. */
  frameSeconds = 1 / 60;
  /** How much of the way from the bodies' time to the frame's is still to be simulated. The rest was dropped. */
  keptShare = 1;
  /** How much of the way from the bodies' time to the frame's the latest step covers. */
  share = 1;
  /** The simulated seconds that would bring the bodies to the latest frame. */
  behind = 0;
  /** How far the bodies' time is behind the frame's. */
  #lag = 0;
  #lagBefore = 0;
  #stepsInFrame = 1;
  #stepsSinceNoLag = 0;
  #late = false;
  /** Whether the latest step's length was a new one, as it is where an engine fits each step to its frame. */
  #stepVaries = false;
  /** The length of this frame's step, or a guess at it until it begins. */
  #frameStep = this.step;
  #singleStepFrames = LOCKSTEP_FRAMES;
  /** Seconds not yet simulated, once handfeel runs the steps itself. */
  #backlog = Number.NaN;

  get #lockstep(): boolean {
    return this.#singleStepFrames >= LOCKSTEP_FRAMES;
  }

  get #repeated(): boolean {
    return this.frameSeconds < REPEAT_SECONDS;
  }

  /** The extra steps of a late frame, and the lack of any in a repeated one, say nothing about the other frames. */
  get #wasUnusual(): boolean {
    return this.#stepsInFrame ? this.#late && this.#stepsInFrame > 1 : this.#repeated;
  }

  /** Whether a step has begun since the latest frame. */
  get stepped(): boolean {
    return this.#stepsInFrame > 0;
  }

  /** Whether the latest frame was so late that its true length is unknown. */
  get stalled(): boolean {
    return this.frameSeconds > LONGEST_BACKLOG - ROUNDING;
  }

  /** How many seconds before the latest frame a body is, when it is drawn between its steps. */
  get drawingDelay(): number {
    return this.behind + (1 - this.phase) * this.step;
  }

  /** What a speed in the frames' time is multiplied by to give one in the bodies' time, where a step spans a frame. */
  get speedFactor(): number {
    return this.#lockstep && !this.#late && !this.#repeated ? this.frameSeconds / this.#frameStep : 1;
  }

  /** How far through the latest step to draw. */
  get phase(): number {
    if (this.#backlog >= 0) return Math.min(1, this.#backlog / this.step);
    return this.#lockstep ? 1 : Math.min(1, this.#lag / this.step);
  }

  advance(time: number): void {
    const elapsed = time - this.time;
    this.time = time;
    if (this.steps && !this.#wasUnusual)
      this.#singleStepFrames = this.#stepsInFrame === 1 ? this.#singleStepFrames + 1 : 0;
    this.#stepsInFrame = 0;
    this.#lagBefore = this.steps ? Math.min(this.#lag, this.step) : 0;
    this.keptShare = this.#late ? (this.#lagBefore + elapsed) / (this.#lag + elapsed) || 1 : 1;
    this.#late = elapsed > LATE_FRAME_RATIO * this.frameSeconds || elapsed > LONGEST_BACKLOG - ROUNDING;
    if (elapsed > 0) this.frameSeconds = elapsed;
    this.#lag = this.#lagBefore + elapsed;
    this.#frameStep = this.#stepVaries ? this.frameSeconds : this.step;
    if (!this.#repeated) this.behind = this.#lockstep && !this.#late ? this.#frameStep : this.#lag;
    this.#backlog = Math.min(this.#backlog + elapsed, LONGEST_BACKLOG + this.step);
  }

  beginStep(seconds: number): void {
    const spansFrame = this.#lockstep && !this.#late;
    const rate = this.#stepsSinceNoLag > PHASE_SEARCH_AFTER ? PHASE_SEARCH_RATE : 1;
    const left = spansFrame ? LAG_KEPT * this.#lagBefore : this.#lag - rate * seconds;
    const lag = (this.#stepsInFrame && spansFrame) || left < ROUNDING ? 0 : Math.min(left, this.#lag);
    this.#stepsSinceNoLag = lag ? this.#stepsSinceNoLag + 1 : 0;
    this.share = lag > 0 ? 1 - lag / this.#lag : 1;
    this.#lag = lag;
    this.behind = spansFrame ? 0 : lag;
    this.#stepVaries = this.steps > 0 && Math.abs(seconds - this.step) > ROUNDING;
    this.step = this.#frameStep = seconds;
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
