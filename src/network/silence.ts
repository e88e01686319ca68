// The server answers two pings a second. After this many seconds without a packet, the connection is tried anew.
const RETRY_SECONDS = 5;
// By now the server has given up the player's place.
const LOST_SECONDS = 30;
// A client that has itself been held up for longer, as in a hidden tab, has had no chance to ping or to hear.
const LONGEST_FRAME = 0.25;

/** How long the server has not been heard. A connection can die without closing, and nothing else tells of that. */
export class Silence {
  #seconds = 0;
  #sinceTry = 0;

  end(): void {
    this.#seconds = 0;
    this.#sinceTry = 0;
  }

  /** The transport has begun a try of its own, which gets its full time. */
  noteTry(): void {
    this.#sinceTry = 0;
  }

  /** Says what to do about it after a frame of `seconds`, if anything. */
  advance(seconds: number): 'reconnect' | 'close' | undefined {
    const step = Math.min(seconds, LONGEST_FRAME);
    this.#seconds += step;
    this.#sinceTry += step;
    if (this.#seconds > LOST_SECONDS) return 'close';
    return this.#sinceTry > RETRY_SECONDS ? 'reconnect' : undefined;
  }
}
