import type { Hand } from '../../index.js';
import type { Reader } from './joint.js';
import { clamp } from './numbers.js';
import type { Part } from './part.js';

// A hand may go this many radians or metres past a stop, and has to come back as far before the part follows.
const MOST_OVERRUN = Math.PI;

/** Turns the movements of the hands that steer one part into its value. With two, it follows their mean. */
export class Steering {
  /** The hand that moved it most in the latest frame. */
  mover: Hand | undefined;
  readonly #hands: { hand: Hand; read: Reader<void>; last: number }[] = [];
  #wanted: number;
  #edits: number;

  constructor(readonly part: Part) {
    this.#wanted = part.value;
    this.#edits = part.edits;
  }

  add(hand: Hand, read: Reader<void>): void {
    this.#hands.push({ hand, read, last: read() });
    this.#wanted = this.part.value;
  }

  remove(hand: Hand): void {
    const index = this.#hands.findIndex((each) => each.hand === hand);
    if (index >= 0) this.#hands.splice(index, 1);
    this.#wanted = this.part.value;
  }

  /** Lets the hands' movement go by. */
  skip(): void {
    for (const each of this.#hands) each.last = each.read();
    this.#wanted = this.part.value;
  }

  steer(): void {
    const { part } = this;
    if (this.#hands.length === 0) return;
    if (this.#edits !== part.edits) this.#wanted = part.value;
    this.#edits = part.edits;
    let most = 0;
    for (const each of this.#hands) {
      const change = each.read() - each.last;
      if (!Number.isFinite(change)) continue;
      each.last += change;
      this.#wanted += change / this.#hands.length;
      if (Math.abs(change) > most) this.mover = each.hand;
      most = Math.max(most, Math.abs(change));
    }
    part.follow(this.#wanted);
    this.#wanted = clamp(
      this.#wanted,
      part.limit(this.#wanted) - MOST_OVERRUN,
      part.limit(this.#wanted) + MOST_OVERRUN,
    );
  }
}
