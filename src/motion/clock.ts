import { LARGEST_STAMP, RESTART } from './tuning.js';
/** The frames' time, made to run forward whatever their stamps do. */
export interface Clock {
  /** The latest finite stamp. */
  stamp: number;
  /** The repaired time, which always rises. */
  now: number;
  /** What is added to stamps that have stopped or restarted. */
  offset: number;
  /** Repaired seconds since the frame before. */
  step: number;
  /** The usual seconds between frames. */
  period: number;
  /** How many frames in a row have not advanced the stamp; -1 before the first frame. */
  stalls: number;
}

export const createClock = (): Clock => ({ stamp: 0, now: 0, offset: 0, step: 0, period: 0.011111, stalls: -1 });

/** Returns whether the frame is on a new clock. */
export function tick(clock: Clock, frame: { time: number }): boolean {
  const stamp = typeof frame.time === 'number' && Math.abs(frame.time) < LARGEST_STAMP ? frame.time : clock.stamp;
  const advance = stamp - clock.stamp;
  const restarted = clock.stalls >= 0 && advance < -RESTART;
  const fresh = restarted || clock.stalls < 0;
  clock.stalls = fresh || advance > 0 ? 0 : clock.stalls + 1;
  // One repeated stamp is jitter, and the next makes up for it. More mean that the clock has stopped.
  if (fresh || clock.stalls > 1) clock.offset = clock.now + clock.period - stamp;
  // One long pause says little about the frame rate.
  else if (advance > 0) clock.period += 0.3 * (Math.min(advance, 4 * clock.period) - clock.period);
  clock.step = Math.max(stamp + clock.offset - clock.now, 1e-5);
  clock.now += clock.step;
  clock.stamp = stamp;
  return restarted;
}
