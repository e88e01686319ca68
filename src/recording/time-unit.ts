import { type Reading, refusal } from './reading.js';

// Displays and trackers run at 5 to 300 Hz: 3.3 to 200 ms a frame.
const SHORTEST_MILLISECONDS = 3.3;
const LONGEST_MILLISECONDS = 200;
// A step this short in seconds is an ordinary frame. Tracking cannot be used at steps over `SPARSE`.
const ORDINARY = 0.25;
const SPARSE = 2;
const ENOUGH_TO_STOP_EARLY = 500;
const ENOUGH_AT_THE_END = 2;

/**
 * Watches a recording's frame steps. It refuses times that are plainly milliseconds, and warns of a clock that hardly
 * ever goes forward. Gaps alone never count.
 */
export function createTimeUnitCheck(reading: Reading): { add(time: number, line: number): void; end(): void } {
  let previous = Number.NaN;
  let steps = 0;
  let stalls = 0;
  let firstStall = 0;
  let ordinary = 0;
  let sparse = 0;
  let suspect = 0;
  let suspectSum = 0;
  let firstLine = 0;

  function judge(): void {
    if (suspect < steps * 0.6 || ordinary > steps * 0.1) return;
    const step = (suspectSum / suspect).toFixed(1);
    const remedy = 'Divide them by 1000, or add "sparse":true to the header if they really are seconds.';
    throw refusal(reading, `times must be seconds, but steps of ${step} look like milliseconds. ${remedy}`, firstLine);
  }

  return {
    add(time, line) {
      const step = time - previous;
      previous = time;
      if (step <= 0 && stalls++ === 0) firstStall = line;
      if (!(step > 0)) return;
      steps++;
      if (step < ORDINARY) ordinary++;
      if (step > SPARSE) sparse++;
      if (step >= SHORTEST_MILLISECONDS && step <= LONGEST_MILLISECONDS) {
        suspect++;
        suspectSum += step;
        firstLine ||= line;
      }
      if (steps === ENOUGH_TO_STOP_EARLY) judge();
    },
    end() {
      if (stalls > Math.max(steps, ENOUGH_AT_THE_END)) {
        const cause = 'most frames are no later than the one before, so speeds are guesses.';
        reading.warn(`${cause} Give each frame its own time in seconds, in order.`, firstStall);
      }
      if (steps < ENOUGH_AT_THE_END) return;
      judge();
      if (sparse > steps * 0.9) {
        reading.warn(`frames are over ${SPARSE} s apart. Check that times are seconds, not milliseconds or less.`);
      }
    },
  };
}
