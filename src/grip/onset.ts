import { clamp, smoothstep } from '../math/scalar.js';
import { median, sum } from '../motion/vectors.js';

/** How far a finger has opened against the share of its time: straight, accelerating, S-shaped, and between. */
const RAMPS: ((share: number) => number)[] = [
  (share) => share,
  (share) => share ** 1.5,
  (share) => share * share,
  smoothstep,
];

// Real throwers open a trigger in about this many seconds, give or take a factor of two.
const USUAL_DURATION = 0.042;
const DURATION_SPREAD = 0.55;
// Pressure that has ebbed for longer than this was not yet a decision to let go.
const LONGEST_DELAY = 0.1;

/**
 * When a control began to open, from its recent `values` and their `clock`. Only a frame or two lie on the ramp,
 * so many ramps could explain them; this is the mean of their starts, each weighted by how likely it is.
 */
export function findOnset(clock: number[], values: number[]): number {
  const newest = values.length - 1;
  if (newest < 1) return clock[0];
  const before = (index: number, count: number): number[] => values.slice(Math.max(0, index - count), index);

  // Walk back up the ramp to where the hold was steady.
  let top = newest - 1;
  while (top > 0 && values[top] < Math.max(values[top - 1], median(before(top, 5))) - 0.01) top--;
  const held = before(top + 1, 7).filter((value) => value > 0.8 * values[top]);
  const level = median(held);
  const noise = 0.003 + Math.sqrt(sum(held, (value) => (value - level) ** 2) / held.length) / level;
  const fallen = values.map((value) => 1 - value / level);

  // Every candidate passes through the last point that is still on the ramp.
  const anchor = fallen[newest] < 0.97 ? newest : newest - 1;
  let onset = (clock[newest - 1] + clock[newest]) / 2;
  if (fallen[anchor] > 3 * noise && fallen[anchor] < 1) {
    const candidates: number[][] = [];
    for (const ramp of RAMPS) {
      let share = 0.5;
      for (let half = 0.25; half > 1e-5; half /= 2) share += ramp(share) < fallen[anchor] ? half : -half;
      const steepness = ramp(share + 1e-5) - ramp(share);
      for (let duration = 0.01; duration < 0.5; duration *= 1.03) {
        const start = clock[anchor] - share * duration;
        // A slower ramp is likelier to be caught at this value.
        let cost = (Math.log(duration / USUAL_DURATION) / DURATION_SPREAD) ** 2 / 2 - Math.log(duration / steepness);
        for (let i = Math.max(0, top - 1); i <= newest; i++) {
          const expected = ramp(clamp((clock[i] - start) / duration, 0, 1));
          cost += 3 * Math.log(1 + ((fallen[i] - expected) / (noise + 0.04 * Math.abs(fallen[i]))) ** 2 / 5);
        }
        candidates.push([start, Math.exp(-cost)]);
      }
    }
    onset = sum(candidates, ([start, weight]) => start * weight) / sum(candidates, ([, weight]) => weight) || onset;
  }
  return Math.max(onset, clock[newest - 1] - LONGEST_DELAY);
}
