import type { Vec3 } from '../math/pose.js';
import { fitProcess } from './process.js';
import { FAULT_COST, SHARP_NOISE, SHARP_WIDTH, WOBBLE, WOBBLE_COST } from './tuning.js';
import { indexOfLeast, mix, plus, sum, weightsOf } from './vectors.js';

/** A smooth path: its place at each time. */
export type Curve = (time: number) => Vec3;

// From a wrist's flick to an arm's swing, and from an emulator's exact poses to a still hand that is all noise.
const WIDTHS = [0.06, 0.1];
const NOISES = [1e-4, 6e-4, 0.003, 0.012, 0.05, 0.3];

/**
 * The smooth path through noisy `points`. Nobody says how noisy they are or how sharp the swing is, so this is the
 * mean of several guesses, each weighted by how well it explains them. `wobbly` is the weight, from 0 to 1, of the
 * guess that the swing was too sharp for the tracking, and `exact` that of the guesses with the least noise.
 */
export function fitCurve(clock: number[], points: Vec3[]): { curve: Curve; wobbly: number; exact: number } {
  const last = clock.length - 1;
  const span = clock[last] - clock[0];
  // Frames that are far apart can show only slow bends.
  const stretch = Math.max(1, span / 0.2);
  // Only what departs from the chord is fitted, so that a steady swing comes out exact.
  const chord: Curve = (time) => mix(points[0], points[last], (time - clock[0]) / span);
  const axes = [0, 1, 2].map((axis) => clock.map((time, i) => points[i][axis] - chord(time)[axis]));
  // At any sample there may be a glitch, a shift that stays, or a corner with at least two steps after it.
  const suspects = clock.flatMap((at, i) => [
    clock.map((time) => +(time === at)),
    clock.map((time) => +(time < at)),
    clock.map((time) => (i < last - 1 ? (3 * Math.min(0, time - at)) / span : 0)),
  ]);

  const faults: number[][] = [];
  const fits = [fitProcess(clock, axes, faults, SHARP_WIDTH * stretch, SHARP_NOISE, WOBBLE)];
  const costs = [fits[0].cost + WOBBLE_COST];
  for (let found = 0; found === faults.length && found < 4; found++) {
    const round = WIDTHS.flatMap((width) =>
      NOISES.map((noise) => fitProcess(clock, axes, faults, width * stretch, noise)),
    );
    const roundCosts = round.map(({ cost }) => cost + found * FAULT_COST);
    fits.push(...round);
    costs.push(...roundCosts);
    // The likeliest guess can bend to hide a fault. In exact poses the most exact guess shows it all the same.
    const best = round[indexOfLeast(roundCosts)];
    const misfits = suspects.map((suspect) => Math.min(best.misfitWith(suspect), 20 * round[0].misfitWith(suspect)));
    const worst = indexOfLeast(misfits);
    if (last - found > 4 && 1.5 * (last - 1) * Math.log(misfits[worst]) < 2 - FAULT_COST) faults.push(suspects[worst]);
  }

  const weights = weightsOf(costs);
  return {
    curve: (time) =>
      fits.reduce((total, fit, i) => (weights[i] > 1e-4 ? plus(total, fit.at(time), weights[i]) : total), chord(time)),
    wobbly: weights[0],
    // After the wobbly guess, the noises come round in turn.
    exact: sum(weights.filter((_, i) => i % NOISES.length === 1)),
  };
}
