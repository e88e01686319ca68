// Gaussian process regression of a path against time, under one model of how hands move and trackers err.
import { vec3 } from 'gl-matrix';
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
  clock: number[];
  /** The Cholesky factor of the samples' covariance, row by row, each as long as the clock. */
  factor: Float64Array;
  logDeterminant: number;
}

/** A process that has seen the samples' values. */
export interface Posterior {
  process: Process;
  /** Each axis of the values, whitened. */
  axes: number[][];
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

const bell = (seconds: number, width: number): number => Math.exp((-seconds * seconds) / (2 * width * width));

/** `clock` is near zero. `faults` holds the shape, over the samples, of each tracking fault that is taken to be there. */
export function createProcesses(models: readonly Model[], clock: number[], faults: number[][]): Process[] {
  const count = clock.length;
  // What all the models share.
  const free: number[] = [];
  const quick: number[] = [];
  for (let i = 0; i < count; i++) {
    for (let j = 0; j <= i; j++) {
      let covariance = POSITION_VARIANCE + VELOCITY_VARIANCE * clock[i] * clock[j];
      for (let k = 0; k < faults.length; k++) covariance += FAULT_VARIANCE * faults[k][i] * faults[k][j];
      free.push(covariance);
      quick.push(bell(clock[i] - clock[j], DETAIL_WIDTH));
    }
  }
  // One block of memory is quicker to get than many.
  const memory = new Float64Array(models.length * count * count);
  return models.map((model, index) => {
    const { width, detail, noise } = model;
    const factor = memory.subarray(index * count * count, (index + 1) * count * count);
    let determinant = 1;
    for (let i = 0, pair = 0; i < count; i++) {
      const row = i * count;
      for (let j = 0; j <= i; j++, pair++) {
        const other = j * count;
        let rest = free[pair] + detail * detail * quick[pair] + bell(clock[i] - clock[j], width);
        for (let k = 0; k < j; k++) rest -= factor[row + k] * factor[other + k];
        factor[row + j] = j < i ? rest / factor[other + j] : Math.sqrt(rest + noise * noise);
      }
      determinant *= factor[row + i];
    }
    return { model, clock, factor, logDeterminant: Math.log(determinant) };
  });
}

/** Divides by the factor, which makes the samples' values independent and of one size. Those before `first` are 0. */
export function whiten({ factor }: Process, values: number[], first = 0): number[] {
  const count = values.length;
  const white = values.slice();
  for (let i = first; i < count; i++) {
    const row = i * count;
    let rest = values[i];
    for (let k = first; k < i; k++) rest -= factor[row + k] * white[k];
    white[i] = rest / factor[row + i];
  }
  return white;
}

/** `values` holds the samples' x, y and z, each a list like the clock. */
export function condition(process: Process, values: number[][]): Posterior {
  const count = process.clock.length;
  const axes = values.map((axis) => whiten(process, axis));
  const [x, y, z] = axes;
  let misfit = LEAST_MISFIT;
  for (let i = 0; i < count; i++) misfit += x[i] * x[i] + y[i] * y[i] + z[i] * z[i];
  // The line takes two degrees of freedom from each of the three axes.
  return { process, axes, misfit, cost: 3 * (process.logDeterminant + ((count - 2) / 2) * Math.log(misfit)) };
}

/** How much of a whitened shape there is in each axis of the values. */
export function project(out: Vec3, { axes }: Posterior, shape: number[]): Vec3 {
  const [xs, ys, zs] = axes;
  let x = 0;
  let y = 0;
  let z = 0;
  for (let i = 0; i < shape.length; i++) {
    x += shape[i] * xs[i];
    y += shape[i] * ys[i];
    z += shape[i] * zs[i];
  }
  return vec3.set(out, x, y, z) as Vec3;
}

/** The posterior mean of the path without its errors, or with `rate`, of its derivative. */
export function predict(posterior: Posterior, time: number, rate: boolean): Vec3 {
  const { model, clock } = posterior.process;
  const covariances = clock.map((at) => {
    const ahead = at - time;
    const bends = bell(ahead, model.width);
    const detail = model.motion * model.detail ** 2 * bell(ahead, DETAIL_WIDTH);
    return rate
      ? VELOCITY_VARIANCE * at + ahead * (bends / model.width ** 2 + detail / DETAIL_WIDTH ** 2)
      : POSITION_VARIANCE + VELOCITY_VARIANCE * at * time + bends + detail;
  });
  return project(createVec3(), posterior, whiten(posterior.process, covariances));
}
