import { FAULT_VARIANCE, LINE_VARIANCE, WOBBLE_SECONDS } from './tuning.js';
import { dot, length } from './vectors.js';

/** A Gaussian process, fitted to samples under one guess at how they behave. */
export interface Process {
  /** The negative logarithm of the samples' likelihood. */
  cost: number;
  /** The path without its errors. */
  at(time: number): number[];
  /** The share of the misfit that would be left if there were also a fault of this shape. */
  misfitWith(fault: number[]): number;
}

const bell = (x: number): number => Math.exp((-x * x) / 2);

/**
 * `axes` holds the samples' x, y and z, each a list like `clock`, which is near zero. `faults` holds the shape, over
 * the samples, of each fault that is taken to be there. The path bends over `width` seconds. `noise` is error that is
 * new in each sample, and `wobble` is error that lasts a few frames, as when a headset's prediction overshoots; both
 * are relative to the size of the bends.
 */
export function fitProcess(
  clock: number[],
  axes: number[][],
  faults: number[][],
  width: number,
  noise: number,
  wobble = 0,
): Process {
  const kernel = (a: number, b: number): number => bell((a - b) / width) + LINE_VARIANCE * (1 + (a * b) / width ** 2);
  // The Cholesky factor of the samples' covariance. Dividing by it makes them independent and of one size.
  const rows: number[][] = [];
  function whiten(valueAt: (i: number) => number): number[] {
    const white: number[] = [];
    for (let i = 0; i < rows.length; i++) white.push((valueAt(i) - dot(white, rows[i])) / rows[i][i]);
    return white;
  }

  let cost = 0;
  clock.forEach((time, i) => {
    const covariance = (j: number): number =>
      faults.reduce(
        (total, fault) => total + FAULT_VARIANCE * fault[i] * fault[j],
        kernel(time, clock[j]) + (wobble && wobble ** 2 * bell((time - clock[j]) / WOBBLE_SECONDS)),
      );
    const row = whiten(covariance);
    row.push(Math.sqrt(covariance(i) + noise ** 2 - dot(row, row)));
    rows.push(row);
    cost += 3 * Math.log(row[i]);
  });

  const whites = axes.map((axis) => whiten((i) => axis[i]));
  const misfit = length(whites.map(length)) ** 2 + 1e-18;
  const along = (shape: number[]): number[] => whites.map((white) => dot(shape, white));
  return {
    // The overall size is integrated out, so nothing here is a fixed distance.
    cost: cost + 1.5 * (clock.length - 2) * Math.log(misfit),
    at: (time) => along(whiten((i) => kernel(time, clock[i]))),
    misfitWith(fault) {
      const shape = whiten((i) => fault[i]);
      return 1 - length(along(shape)) ** 2 / (dot(shape, shape) + 1 / FAULT_VARIANCE) / misfit;
    },
  };
}
