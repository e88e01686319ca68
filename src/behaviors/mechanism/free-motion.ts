import { clamp } from './numbers.js';

export interface Springs {
  readonly step: number | undefined;
  readonly rest: number | undefined;
  readonly coastSeconds: number;
}

/** What is moved. */
interface Moved {
  readonly value: number;
  readonly range: readonly [number, number];
  readonly travel: number;
  speed: number;
  limit(value: number): number;
  moveToward(value: number): boolean;
}

// In radians a second. The spring is critically damped, and all but arrives in a third of a second.
const SPRING_RATE = 20;
// In metres and metres a second, at the object's farthest point.
const ARRIVED = 1e-4;
const SLOWEST_COAST = 0.02;
// Allows for the rounding of a range's end that is a multiple of the step.
const ROUNDING = 1e-9;

/** What a part does between holds: it coasts, and then springs to its rest or to the nearest step. */
export class FreeMotion {
  #coastLeft = 0;
  #kept = false;

  constructor(
    private readonly part: Moved,
    private readonly springs: Springs,
  ) {}

  get moving(): boolean {
    return this.#coastLeft > 0 || this.part.value !== this.#goal;
  }

  start(coasts: boolean): void {
    const { part } = this;
    this.#kept = false;
    this.#coastLeft = coasts && Math.abs(part.speed) * part.travel > SLOWEST_COAST ? this.springs.coastSeconds : 0;
    if (!this.#coastLeft) part.speed = 0;
  }

  /** Leaves it alone for one frame, so that a value which the app sets in every frame stays as it is set. */
  keepForFrame(): void {
    this.#coastLeft = 0;
    this.#kept = true;
  }

  advance(seconds: number): void {
    if (this.#kept) this.#kept = false;
    else if (this.#coastLeft > 0) this.#coast(seconds);
    else this.#spring(seconds);
  }

  get #goal(): number {
    const { part } = this;
    const { step, rest } = this.springs;
    if (rest !== undefined) return part.limit(rest);
    if (!step) return part.value;
    const first = Math.ceil(part.range[0] / step - ROUNDING);
    const last = Math.floor(part.range[1] / step + ROUNDING);
    // Adding 0 turns -0 into 0.
    return first > last ? part.value : part.limit(clamp(Math.round(part.value / step), first, last) * step + 0);
  }

  /** It slows evenly, so it goes equally far at any frame rate. */
  #coast(seconds: number): void {
    const { part } = this;
    const spent = Math.min(seconds, this.#coastLeft);
    const speed = part.speed * (1 - spent / this.#coastLeft);
    const free = part.moveToward(part.value + (spent * (part.speed + speed)) / 2);
    this.#coastLeft = free ? this.#coastLeft - spent : 0;
    part.speed = free ? speed : 0;
  }

  #spring(seconds: number): void {
    const { part } = this;
    const goal = this.#goal;
    const offset = part.value - goal;
    const push = part.speed + SPRING_RATE * offset;
    const decay = Math.exp(-SPRING_RATE * seconds);
    const next = (offset + push * seconds) * decay;
    const speed = (part.speed - SPRING_RATE * push * seconds) * decay;
    const arrives = Math.abs(next) * part.travel < ARRIVED;
    part.speed = part.moveToward(arrives ? goal : goal + next) && !arrives ? speed : 0;
  }
}
