import { vec3 } from 'gl-matrix';
import { createThrowTracker, type Release, type Vec3 } from 'handfeel';
import { createVec3, fromLocal, ZERO } from '../../src/math/pose.js';
import { seenIn } from './peer-input.js';
import type { Outcome, Trial } from './trial.js';

export type Outcomes = (Outcome | undefined)[];

/** The median and the 95th percentile. */
export type Summary = [median: number, worst: number];

const GRAVITY = 9.81;

/** handfeel through its public tracker, with the default settings. */
export function handfeel(trial: Trial): Release | undefined {
  const tracker = createThrowTracker({ hand: trial.hand });
  let first: Release | undefined;
  tracker.object = { center: trial.center };
  tracker.on('release', (release) => {
    first = release;
  });
  for (const frame of trial.frames) if (!first) tracker.update(frame);
  return first;
}

export function summarise(values: number[]): Summary {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
  return [at(0.5), at(0.95)];
}

const relative = (estimate: Vec3 | undefined, truth: Vec3): number =>
  vec3.distance(estimate ?? ZERO, truth) / vec3.length(truth);

export const atGain = (velocity: Vec3, gain: number): Vec3 => vec3.scale(createVec3(), velocity, gain) as Vec3;

/** |estimate - truth| / |truth|. Never letting go counts as leaving with no speed. */
export const errorOf = (trials: Trial[], estimates: ({ velocity: Vec3 } | undefined)[]): Summary =>
  summarise(trials.map(({ truth }, i) => relative(estimates[i]?.velocity, truth.velocity)));

export const spinErrorOf = (trials: Trial[], outcomes: Outcomes): number =>
  summarise(trials.map(({ truth }, i) => relative(outcomes[i]?.angularVelocity, truth.angularVelocity as Vec3)))[0];

/** The gain that gives the lowest median, with that median; and the lowest 95th percentile that any gain gives. */
export function atBestGain(trials: Trial[], outcomes: Outcomes): { gain: number; error: Summary } {
  // The squared error is a parabola in the gain.
  const parabolas = trials.map(({ truth: { velocity: truth } }, i) => {
    const estimate = outcomes[i]?.velocity ?? ZERO;
    return [vec3.squaredLength(estimate), -2 * vec3.dot(estimate, truth)].map(
      (term) => term / vec3.squaredLength(truth),
    );
  });
  const best = { gain: 1, error: [Infinity, Infinity] as Summary };
  for (let step = -70; step <= 110; step++) {
    const gain = 1.01 ** step;
    const [median, worst] = summarise(parabolas.map(([a, b]) => Math.sqrt(Math.abs(a * gain * gain + b * gain + 1))));
    if (median < best.error[0]) best.gain = gain;
    best.error = [Math.min(median, best.error[0]), Math.min(worst, best.error[1])];
  }
  return best;
}

/** Where a flight meets the floor. */
function landingOf(position: Vec3, velocity: Vec3): Vec3 {
  const seconds = (velocity[1] + Math.sqrt(velocity[1] ** 2 + 2 * GRAVITY * Math.max(0, position[1]))) / GRAVITY;
  return [position[0] + velocity[0] * seconds, 0, position[2] + velocity[2] * seconds];
}

/** Where the object lands if it leaves with the true velocity at the true instant. */
export function trueLanding(trial: Trial): Vec3 {
  const { truth, center = ZERO } = trial;
  const { orientation } = seenIn(trial).filter(({ time }) => time >= truth.time)[0];
  return landingOf(fromLocal(createVec3(), { position: truth.position as Vec3, orientation }, center), truth.velocity);
}

/** Where each throw lands, from where it should have. */
export const missesOf = (trials: Trial[], outcomes: Outcomes, gain = 1): Vec3[] =>
  trials.map((trial, i) => {
    const { position = trial.truth.position as Vec3, velocity = ZERO } = outcomes[i] ?? {};
    return vec3.subtract(createVec3(), landingOf(position, atGain(velocity, gain)), trueLanding(trial)) as Vec3;
  });
