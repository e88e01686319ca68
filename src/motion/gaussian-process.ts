// Gaussian process regression of a path against time, under one model of how hands move and trackers err.
import { createVec3, type Vec3 } from '../math/pose.js';

/**
 * A path is a line, plus slow bends, plus quick detail, plus noise. Sizes are relative to that of the bends, which is
 * integrated out, so nothing here is a fixed distance.
 */
export interface Model {
  /** The length scale of the bends, in seconds. */
  width: number;
  /** The size of the detail. */
  detail: number;
  /** The share of the detail that is the hand's motion. The rest is wobble, as when a headset's prediction overshoots. */
  motion: number;
  /** The size of the error that is new in each sample. */
  noise: number;
  /** How unlikely the model is before any sample is seen, as a negative logarithm. */
  cost: number;
}

/** A model at the samples' times. It does not depend on their values, so position and rotation share it. */
export interface Process {
  model: Model;
  clock: Float64Array;
  /** The Cholesky factor of the samples' covariance, row by row, each as long as the clock. */
  factor: Float64Array;
  logDeterminant: number;
}

/** A process that has seen the samples' values. */
export interface Posterior {
  process: Process;
  /** The values, whitened. */
  white: Float64Array;
  /** The sum of their squares. */
  misfit: number;
  /** The negative logarithm of the values' likelihood. */
  cost: number;
}

/** The length scale of the detail, in seconds. */
const DETAIL_WIDTH = 0.02;
/** So large that the line's position and velocity are free. */
const POSITION_VARIANCE = 30;
const VELOCITY_VARIANCE = 3000;
const FAULT_VARIANCE = 0.05;
/** Keeps the logarithm finite for a path that is exactly a line. */
const LEAST_MISFIT = 1e-18;

const bell = (x: number): number => Math.exp((-x * x) / 2);

/**
 * `clock` is near zero. `faults` holds the shape, over the samples, of each tracking fault that is taken to be there.
 * Lists in this file are typed arrays, since plain ones change their kind and make the engine compile its loops again.
 */
export function createProcess(model: Model, clock: Float64Array, faults: Float64Array[]): Process {
  const { width, detail, noise } = model;
  const count = clock.length;
  const factor = new Float64Array(count * count);
  let determinant = 1;
  for (let i = 0; i < count; i++) {
    const row = i * count;
    for (let j = 0; j <= i; j++) {
      const other = j * count;
      const apart = clock[i] - clock[j];
      let rest = POSITION_VARIANCE + VELOCITY_VARIANCE * clock[i] * clock[j];
      rest += bell(apart / width) + detail * detail * bell(apart / DETAIL_WIDTH);
      for (let k = 0; k < faults.length; k++) rest += FAULT_VARIANCE * faults[k][i] * faults[k][j];
      for (let k = 0; k < j; k++) rest -= factor[row + k] * factor[other + k];
      factor[row + j] = j < i ? rest / factor[other + j] : Math.sqrt(rest + noise * noise);
    }
    determinant *= factor[row + i];
  }
  return { model, clock, factor, logDeterminant: Math.log(determinant) };
}

/** Divides by the factor, in place, which makes the samples' values independent and of one size. */
export function whiten({ clock, factor }: Process, values: Float64Array): Float64Array {
  const count = clock.length;
  // The list may hold several axes, one after another.
  for (let start = 0; start < values.length; start += count) {
    for (let i = 0; i < count; i++) {
      const row = i * count;
      let rest = values[start + i];
      for (let k = 0; k < i; k++) rest -= factor[row + k] * values[start + k];
      values[start + i] = rest / factor[row + i];
    }
  }
  return values;
}

export function sumOfSquares(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] * values[i];
  return total;
}

/** `values` holds every sample's x, then every y, then every z. */
export function condition(process: Process, values: Float64Array): Posterior {
  const white = whiten(process, values.slice());
  const misfit = sumOfSquares(white) + LEAST_MISFIT;
  // The line takes two degrees of freedom from each of the three axes.
  const freedom = process.clock.length - 2;
  return { process, white, misfit, cost: 3 * (process.logDeterminant + (freedom / 2) * Math.log(misfit)) };
}

/** How much of a whitened shape there is in each axis of the values. */
export function project(out: Vec3, { white }: Posterior, shape: Float64Array): Vec3 {
  const count = shape.length;
  for (let axis = 0; axis < 3; axis++) {
    let total = 0;
    for (let i = 0; i < count; i++) total += shape[i] * white[axis * count + i];
    out[axis] = total;
  }
  return out;
}

/** The posterior mean of the path without its errors, or with `rate`, of its derivative. */
export function predict(posterior: Posterior, time: number, rate: boolean): Vec3 {
  const { model, clock } = posterior.process;
  const covariances = clock.slice();
  for (let i = 0; i < clock.length; i++) {
    const ahead = clock[i] - time;
    const bends = bell(ahead / model.width);
    const detail = model.motion * model.detail ** 2 * bell(ahead / DETAIL_WIDTH);
    covariances[i] = rate
      ? VELOCITY_VARIANCE * clock[i] + ahead * (bends / model.width ** 2 + detail / DETAIL_WIDTH ** 2)
      : POSITION_VARIANCE + VELOCITY_VARIANCE * clock[i] * time + bends + detail;
  }
  return project(createVec3(), posterior, whiten(posterior.process, covariances));
}
