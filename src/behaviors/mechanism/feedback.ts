/** A vibration. */
interface Pulse {
  intensity: number;
  seconds: number;
}

const CLICK: Pulse = { intensity: 0.4, seconds: 0.01 };
const BUMP: Pulse = { intensity: 0.7, seconds: 0.02 };
// The next step is reached at this share of the way to it. It is over half, so that tremor does not rattle.
const STEP_REACHED = 0.6;
// In metres. A part must come this far off a stop before it can bump into one again.
const OFF_STOP = 0.002;

/** Decides what the hands feel: a click at each step, and a bump at a stop. */
export class Feedback {
  #clickedStep: number;
  /** The value at which it last met a stop. */
  #stop: number | undefined;
  #bumps = false;

  constructor(
    value: number,
    private readonly step: number | undefined,
  ) {
    this.#clickedStep = step ? Math.round(value / step) : 0;
  }

  /** `travel` is how many metres one unit of value moves the object. */
  noteMove(value: number, stopped: boolean, travel: number): void {
    if (this.#stop !== undefined && Math.abs(value - this.#stop) * travel > OFF_STOP) this.#stop = undefined;
    if (!stopped || this.#stop !== undefined) return;
    this.#stop = value;
    this.#bumps = true;
  }

  /** What is due since the last call. */
  takePulse(value: number): Pulse | undefined {
    const steps = this.step ? value / this.step : 0;
    const clicks = Math.abs(steps - this.#clickedStep) > STEP_REACHED;
    const bumps = this.#bumps;
    if (clicks) this.#clickedStep = Math.round(steps);
    this.#bumps = false;
    if (bumps) return BUMP;
    return clicks ? CLICK : undefined;
  }
}
