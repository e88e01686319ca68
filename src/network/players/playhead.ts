import { TICK_SECONDS } from '../session.js';

// The wait is long enough for this share of the latest packets. The rest are stalls, which are not worth waiting for.
const PACKETS_KEPT = 60;
const COVERED_SHARE = 0.75;
const MARGIN_SECONDS = 0.015;
// Playback runs this much faster for each second that it is behind, up to the limits.
const EAGERNESS = 2;
const SLOWEST = 0.85;
const FASTEST = 1.25;
// After it has run out of packets, it takes this many seconds to come up to speed.
const RESTART_SECONDS = 0.1;
// It skips ahead once it is this many seconds behind.
const SKIP_SECONDS = 1;

/**
 * The instant, on another player's clock, that is being shown here. It keeps far enough behind their packets to have
 * one on either side. Only differences of time count, so the two clocks need not agree, or run at quite the same rate.
 */
export class Playhead {
  time = -Infinity;
  /** For each packet: when it came by this client's clock, less the time of the one before it by the sender's. */
  readonly #needs: number[] = [];
  /** The same, less its own time. */
  readonly #transits: number[] = [];
  #rate = 1;
  #lag = 0;
  #quickest = 0;
  #newest = -Infinity;

  /** The seconds that are usually added to the quickest way here. */
  get usualWait(): number {
    return this.#lag - this.#quickest;
  }

  /** The same now, which a stall makes longer. */
  waitAt(now: number): number {
    return now - this.time - this.#quickest;
  }

  receive(time: number, now: number): void {
    if (time - this.#newest > SKIP_SECONDS) this.#forget();
    const previous = this.#needs.length > 0 ? this.#newest : time - TICK_SECONDS;
    this.#newest = time;
    if (this.#needs.push(now - previous) > PACKETS_KEPT) this.#needs.shift();
    if (this.#transits.push(now - time) > PACKETS_KEPT) this.#transits.shift();
    const sorted = [...this.#needs].sort((a, b) => a - b);
    this.#lag = sorted[Math.floor(COVERED_SHARE * (sorted.length - 1))] + MARGIN_SECONDS;
    this.#quickest = Math.min(...this.#transits);
  }

  advance(now: number, seconds: number): void {
    if (seconds > SKIP_SECONDS) this.#forget();
    const behind = now - this.#lag - (this.time + seconds);
    const wanted = Math.min(FASTEST, Math.max(SLOWEST, 1 + EAGERNESS * behind));
    const rate = Math.min(wanted, this.#rate + seconds / RESTART_SECONDS);
    const before = this.time;
    this.time = Math.min(this.#newest, behind > SKIP_SECONDS ? now - this.#lag : before + rate * seconds);
    this.#rate = Math.min(rate, Math.max(0, (this.time - before) / seconds));
  }

  /** After a pause at either end, the earlier packets say nothing of the later ones. */
  #forget(): void {
    this.#needs.length = this.#transits.length = 0;
  }
}
