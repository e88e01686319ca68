import { vec3 } from 'gl-matrix';
import { indexOfLeast } from '../math/statistics.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import type { MotionSample } from './estimator.js';
import { meanOf, type Step, stepsOf } from './step.js';

/** The frame rate at which `estimatorSmoothing` is the newest frame's share. */
const SMOOTHING_RATE = 90;

/** The estimators that other toolkits use: each is a weighted mean of frame velocities, up to the newest. */
export function weighFrames(samples: MotionSample[], settings: ThrowSettings): Step {
  const { estimator, estimatorWindow, estimatorFrames, estimatorSmoothing } = settings;
  const steps = stepsOf(samples);
  // Seconds from the end of a step to the newest sample.
  const age = (i: number): number => samples[steps.length].time - samples[i + 1].time;
  const kept = (seconds: number): number => (1 - estimatorSmoothing) ** (seconds * SMOOTHING_RATE);
  const fastest = indexOfLeast(steps.map((step, i) => (age(i) < estimatorWindow ? -vec3.length(step.velocity) : 1)));
  const count = Math.min(estimatorFrames, steps.length);

  const weights = steps.map(({ seconds }, i) => {
    const rank = i - steps.length + count;
    if (estimator === 'average') return age(i) < estimatorWindow ? seconds : 0;
    if (estimator === 'ema') return kept(age(i)) - kept(age(i) + seconds);
    if (estimator === 'peak') return +(i === fastest);
    // The least-squares line through the last frames' velocities, read at the newest.
    if (estimator === 'regression') return rank < 0 ? 0 : 3 * rank - count + 2;
    return +!age(i);
  });
  return meanOf(steps, weights);
}
