import { vec3 } from 'gl-matrix';
import type { MotionSample } from './estimator.js';
import { type Step, stepsOf, stillness } from './path.js';
import { plus, sum } from './vectors.js';

interface Tuning {
  estimatorWindow: number;
  estimatorFrames: number;
  estimatorSmoothing: number;
}

/** Gives each frame's velocity a weight. `ages` are the seconds from the end of each step to the newest sample. */
type Weigher = (steps: Step[], ages: number[], tuning: Tuning) => number[];

const weighers = {
  'last-frame': (_, ages) => ages.map((age) => +!age),
  average: (steps, ages, tuning) => ages.map((age, i) => (age < tuning.estimatorWindow ? steps[i].seconds : 0)),
  ema(steps, ages, tuning) {
    const kept = (seconds: number): number => (1 - tuning.estimatorSmoothing) ** (seconds * 90);
    return ages.map((age, i) => kept(age) - kept(age + steps[i].seconds));
  },
  peak(steps, ages, tuning) {
    const speeds = steps.map((step, i) => (ages[i] < tuning.estimatorWindow ? vec3.length(step.velocity) : -1));
    const fastest = speeds.indexOf(Math.max(...speeds));
    return speeds.map((_, i) => +(i === fastest));
  },
  // The least-squares line through the last frames' velocities, read at the newest.
  regression(steps, _, tuning) {
    const count = Math.min(tuning.estimatorFrames, steps.length);
    return steps.map((_, i) => (i < steps.length - count ? 0 : 3 * (i - steps.length + count) - count + 2));
  },
} satisfies Record<string, Weigher>;

/** The estimators that other toolkits use: each is a weighted mean of frame velocities, up to the newest. */
export function weighFrames(name: keyof typeof weighers, samples: MotionSample[], tuning: Tuning): Step {
  const steps = stepsOf(samples);
  const ages = steps.map((_, i) => samples[steps.length].time - samples[i + 1].time);
  const weights = weighers[name](steps, ages, tuning);
  const total = sum(weights, (weight) => weight);
  const mean = stillness();
  steps.forEach((step, i) => {
    mean.velocity = plus(mean.velocity, step.velocity, weights[i] / total);
    mean.angularVelocity = plus(mean.angularVelocity, step.angularVelocity, weights[i] / total);
  });
  return mean;
}
