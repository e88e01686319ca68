import type { Vec3 } from '../math/pose.js';
import { fitProcess } from './process.js';
import { indexOfLeast, mix, plus, weightsOf } from './vectors.js';

/** A smooth path: its place at each time. */
export type Curve = (time: number) => Vec3;

// From a wrist's flick to an arm's swing, and from an emulator's exact poses to a still hand that is all noise.
const WIDTHS = [0.06, 0.12];
const NOISES = [1e-4, 6e-4, 0.003, 0.012, 0.05, 0.3];
// A swing so sharp that the headset's prediction cannot follow it.
const SHARP_WIDTH = 0.04;
const SHARP_NOISE = 0.02;
const WOBBLE = 0.2;
// Prior odds, as negative logarithms. Real swings look like faults at times, so a fault has to be plain.
const FAULT_COST = 12;
const WOBBLE_COST = -5;

/**
 * The smooth path through noisy `points`. Nobody says how noisy they are or how sharp the swing is, so this is the
 * mean of several guesses, each weighted by how well it explains them. `wobbly` is the weight, from 0 to 1, of the
 * guess that the swing was too sharp for the tracking.
 */
export function fitCurve(clock: number[], points: Vec3[]): { curve: Curve; wobbly: number } {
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
    // The likeliest guess can bend to hide a fault, and the most exact one cannot.
    const judges = [round[indexOfLeast(roundCosts)], round[0]];
    const gains = suspects.map(
      (suspect) => 1.5 * (last - 1) * Math.log(1 - Math.max(...judges.map((fit) => fit.explainedBy(suspect)))),
    );
    const worst = indexOfLeast(gains);
    if (last - found > 4 && gains[worst] < 2 - FAULT_COST) faults.push(suspects[worst]);
  }

  const weights = weightsOf(costs);
  return {
    curve: (time) =>
      fits.reduce((total, fit, i) => (weights[i] > 1e-4 ? plus(total, fit.at(time), weights[i]) : total), chord(time)),
    wobbly: weights[0],
  };
}
