import type { LeapFrame } from './message.js';

// About two seconds. While nobody polls, older frames are forgotten.
const MOST_WAITING = 256;
// Seconds. A sensor that is silent for longer has no hands, and a clock that is further off is set again.
const PATIENCE = 0.1;

interface Timeline {
  add(frame: LeapFrame): void;
  /** The frames that are due at `now`, on that clock. With a silent sensor, one frame with no hands. */
  take(now: number): LeapFrame[];
}

/** Moves the sensor's frames onto the app's clock. Their spacing stays the sensor's, since a throw depends on it. */
export function createTimeline(): Timeline {
  const waiting: LeapFrame[] = [];
  let offset = Number.NaN;
  let heardAt = Number.NEGATIVE_INFINITY;
  let given = Number.NEGATIVE_INFINITY;
  let polledAt = Number.NEGATIVE_INFINITY;

  return {
    add(frame) {
      if (waiting.push(frame) > MOST_WAITING) waiting.shift();
    },
    take(now) {
      // The app's own clock may start again, as when an XR session begins.
      if (now < polledAt - PATIENCE) heardAt = given = Number.NEGATIVE_INFINITY;
      polledAt = now;
      const arrived = waiting.splice(0);
      const newest = arrived.at(-1)?.time;
      if (newest === undefined) {
        // Time must go on without the sensor, or physics would stop and a lost hand would hold for ever.
        if (now - heardAt <= PATIENCE || now <= given) return [];
        given = now;
        return [{ time: now, hands: [] }];
      }
      heardAt = now;
      if (!(Math.abs(newest + offset - now) <= PATIENCE)) offset = now - newest;
      return arrived.flatMap(({ time, hands }) => {
        // A frame that came too late, or from before the sensor's clock restarted, has no place left.
        if (time + offset <= given || time > newest) return [];
        given = time + offset;
        return [{ time: given, hands }];
      });
    },
  };
}
