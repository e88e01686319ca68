import { clamp } from '../math/scalar.js';
import type { Onset } from '../motion/meant.js';
import { dot, median, pairwise, sum, weightsOf } from '../motion/vectors.js';
import { EASING, LONGEST_DELAY } from './tuning.js';

/** Ways that a finger opens: the power it starts with, whether it eases out into an S, and how common that is. */
// biome-ignore format: a table
const RAMPS = [[1, 0, 4], [1.25, 0, 1], [1.5, 0, 1], [1.75, 0, 1], [2, 0, 2.8], [2, 1, 3.5], [2.7, 1, 0.6]];

/**
 * When a control began to open, from its recent `values` and their `clock`. `usual` is how many seconds such a control
 * takes to open. Only a frame or two lie on the ramp, so many ramps could explain them; this is the middle of their
 * starts, each weighted by how likely it is.
 */
export function findOnset(clock: number[], values: number[], usual: number): Onset {
  const newest = values.length - 1;
  if (!newest) return () => clock[0];
  const before = (index: number, count: number): number[] => values.slice(Math.max(0, index - count), index);

  // Walk back up the ramp to where the hold was steady.
  let top = newest - 1;
  while (top && values[top] < Math.max(values[top - 1], median(before(top, 5))) - 0.015) top--;
  // A grip that eases and then opens has two slopes. Only the steep one is the ramp, so the other is levelled.
  const falls = pairwise(values.slice(top), (from, to) => from - to);
  const easing = median(falls);
  if (clock[newest] - clock[top] > EASING && easing > 1e-3 && falls[falls.length - 1] > 2.5 * easing) {
    return findOnset(
      clock,
      values.map((value, i) => value + easing * (i - newest)),
      usual,
    );
  }
  const held = before(top + 1, 12).filter((value) => value > 0.8 * values[top]);
  const level = median(held);
  const fallen = values.map((value) => 1 - value / level);
  const noise = 0.002 + 0.6 * median(held.map((value) => Math.abs(1 - value / level)));

  // Every candidate passes through the last point that is still on the ramp.
  const anchor = fallen[newest] < 0.97 ? newest : newest - 1;
  const starts: number[] = [];
  const costs: number[] = [];
  for (const [power, ease, frequency] of fallen[anchor] > 3 * noise ? RAMPS : []) {
    const ramp = (share: number): number => share ** power * (1 + ease * power * (1 - share));
    let share = 0.5;
    for (let half = 0.25; half > 1e-5; half /= 2) share += ramp(share) < fallen[anchor] ? half : -half;
    const steepness = ramp(share + 1e-5) - ramp(share);
    for (let log = -1.5; log < 2.5; log += 0.04) {
      const duration = usual * Math.exp(log);
      const start = clock[anchor] - share * duration;
      // Most ramps are near the usual length, and a few far from it. A slow one is likelier to be caught at this value.
      let cost = Math.min((log / 0.47) ** 4, 3 + (log - 0.6) ** 2) - Math.log((frequency * duration) / steepness);
      for (let i = Math.max(0, top - 1); i <= newest; i++) {
        const miss = fallen[i] - ramp(clamp((clock[i] - start) / duration, 0, 1));
        // Student's t, since no finger follows a formula.
        cost += 3 * Math.log(5 + (miss / (noise + 0.02 * Math.abs(fallen[i]))) ** 2);
      }
      starts.push(start);
      costs.push(cost);
    }
  }

  return (costAt) => {
    // From the mean toward the median, which does not split the difference between a likely ramp and an unlikely one.
    const likelihoods = weightsOf(costs.map((cost, i) => cost + (costAt?.(starts[i]) ?? 0)));
    let onset = dot(likelihoods, starts);
    for (let round = 0; round < 3; round++) {
      const weights = likelihoods.map((weight, i) => weight / Math.sqrt((starts[i] - onset) ** 2 + 0.003 ** 2));
      onset = dot(weights, starts) / sum(weights);
    }
    // With no point on the ramp, it began somewhere between the last two frames.
    return Math.max(onset || (clock[newest - 1] + clock[newest]) / 2, clock[newest - 1] - LONGEST_DELAY);
  };
}
