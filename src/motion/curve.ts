import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import { indexOfLeast, probabilitiesOf } from '../math/statistics.js';
import { likeliestFault } from './faults.js';
import { condition, createProcess, type Model, type Posterior, predict } from './gaussian-process.js';

/** A smooth path. */
export interface Curve {
  at(time: number): Vec3;
  rateAt(time: number): Vec3;
}

/** Chosen together, on simulated throws and on real swings: docs/accuracy.md says which. */
// biome-ignore format: a table
const MODELS: Model[] = [
  // Exact poses, as from an emulator or a script: an arm's swing, and a whip.
  { width: 0.06,  detail: 0.002, motion: 1,    noise: 0.0001,  cost: 7 },
  { width: 0.032, detail: 0.06,  motion: 1,    noise: 0.00024, cost: 0.2 },
  // Good tracking: a long arc, an arm's swing, and a whip.
  { width: 0.14,  detail: 0,     motion: 0,    noise: 0.009,   cost: 0.4 },
  { width: 0.089, detail: 0.012, motion: 1,    noise: 0.008,   cost: -4 },
  { width: 0.036, detail: 0.11,  motion: 0.7,  noise: 0.017,   cost: -0.7 },
  // A swing so sharp that the headset's prediction wobbles around it.
  { width: 0.054, detail: 0.23,  motion: 0.3,  noise: 0.012,   cost: -1.9 },
  { width: 0.038, detail: 0.23,  motion: 0,    noise: 0.011,   cost: -2.9 },
  { width: 0.035, detail: 0.29,  motion: 0,    noise: 0.075,   cost: -3.3 },
  // A hand so slow that noise is most of what shows.
  { width: 0.08,  detail: 0,     motion: 0,    noise: 0.23,    cost: 3.3 },
];

/** No model is quite right, so the samples' evidence for one over another is tempered by this. */
const TEMPERING = 0.8;
/** A model with less probability than this is left out of the mean. */
const NEGLIGIBLE = 0.02;
/** The prior odds against a fault, as a logarithm. Real swings look like faults at times, so one has to be plain. */
const FAULT_COST = 21;
/** A fault with less evidence than this under the best model is not worth trying under the others. */
const SUSPICION = 14;
const MOST_FAULTS = 3;
/** Fewer samples than this, less one for each fault found, cannot tell a fault from motion. */
const FEWEST_SAMPLES = 6;
/** Samples that span more seconds than this can show only slower bends, so the models are slowed to match. */
const LONGEST_SPAN = 0.2;

/** The posteriors of every model, first with no fault and then with each that is suspected, and what each costs. */
function weighModels(clock: Float64Array, values: Float64Array, faultless: Posterior[]): [Posterior[], number[]] {
  const posteriors: Posterior[] = [];
  const costs: number[] = [];
  const faults: Float64Array[] = [];
  for (let round = faultless; ; ) {
    const roundCosts = round.map(
      ({ cost, process }) => TEMPERING * cost + process.model.cost + faults.length * FAULT_COST,
    );
    posteriors.push(...round);
    costs.push(...roundCosts);
    if (faults.length === MOST_FAULTS || clock.length - faults.length < FEWEST_SAMPLES) break;
    const { shape, evidence } = likeliestFault(round[indexOfLeast(roundCosts)]);
    if (evidence < SUSPICION) break;
    faults.push(shape);
    round = MODELS.map((model) => condition(createProcess(model, clock, faults), values));
  }
  return [posteriors, costs];
}

/**
 * Returns a function that fits a curve through noisy points at these `times`, which are near zero. Nobody says how
 * noisy the points are or how sharp the swing is, so the curve is a Bayesian average over several models.
 */
export function createCurveFitter(times: number[]): (points: Vec3[]) => Curve {
  const last = times.length - 1;
  const span = times[last] - times[0];
  const pace = Math.min(1, LONGEST_SPAN / span);
  const clock = new Float64Array(times.map((time) => time * pace));
  const processes = MODELS.map((model) => createProcess(model, clock, []));

  return (points) => {
    // Only what departs from the chord is fitted, so that a steady swing comes out exact.
    const start = points[0];
    const chord = vec3.subtract(createVec3(), points[last], start) as Vec3;
    vec3.scale(chord, chord, 1 / span);
    const values = new Float64Array(3 * times.length);
    for (let axis = 0, slot = 0; axis < 3; axis++) {
      for (let i = 0; i <= last; i++)
        values[slot++] = points[i][axis] - start[axis] - chord[axis] * (times[i] - times[0]);
    }
    const faultless = processes.map((process) => condition(process, values));
    const [posteriors, costs] = weighModels(clock, values, faultless);
    const weights = probabilitiesOf(costs);

    function meanAt(time: number, rate: boolean): Vec3 {
      const mean = createVec3();
      let total = 0;
      for (let i = 0; i < weights.length; i++) {
        if (!(weights[i] > NEGLIGIBLE)) continue;
        vec3.scaleAndAdd(mean, mean, predict(posteriors[i], time * pace, rate), weights[i]);
        total += weights[i];
      }
      return vec3.scale(mean, mean, total && 1 / total) as Vec3;
    }

    return {
      at(time) {
        const point = meanAt(time, false);
        return vec3.add(point, start, vec3.scaleAndAdd(point, point, chord, time - times[0])) as Vec3;
      },
      rateAt: (time) => vec3.scaleAndAdd(createVec3(), chord, meanAt(time, true), pace) as Vec3,
    };
  };
}
