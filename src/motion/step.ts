import { vec3 } from 'gl-matrix';
import { applyTurn, createPose, createVec3, turnBetween, type Vec3 } from '../math/pose.js';
import { sum } from '../math/statistics.js';
import type { MotionSample } from './estimator.js';

/** The motion from one sample to the next. */
export interface Step {
  seconds: number;
  velocity: Vec3;
  angularVelocity: Vec3;
}

const turn = createVec3();

export const stillness = (): Step => ({ seconds: 0, velocity: createVec3(), angularVelocity: createVec3() });

export function stepBetween(from: MotionSample, to: MotionSample): Step {
  const seconds = to.time - from.time;
  const velocity = createVec3();
  const angularVelocity = turnBetween(createVec3(), from.orientation, to.orientation);
  vec3.scale(velocity, vec3.subtract(velocity, to.position, from.position), 1 / seconds);
  vec3.scale(angularVelocity, angularVelocity, 1 / seconds);
  return { seconds, velocity, angularVelocity };
}

export const stepsOf = (samples: readonly MotionSample[]): Step[] =>
  samples.slice(1).map((to, i) => stepBetween(samples[i], to));

/** The weighted mean of steps' rates. With no steps, stillness. */
export function meanOf(steps: Step[], weights = steps.map(() => 1)): Step {
  const mean = stillness();
  const total = sum(weights);
  steps.forEach((step, i) => {
    vec3.scaleAndAdd(mean.velocity, mean.velocity, step.velocity, weights[i] / total);
    vec3.scaleAndAdd(mean.angularVelocity, mean.angularVelocity, step.angularVelocity, weights[i] / total);
  });
  return mean;
}

/** Where a pose gets to in `seconds` at a step's rates. */
export function extrapolate(from: MotionSample, { velocity, angularVelocity }: Step, seconds: number): MotionSample {
  const { position, orientation } = createPose();
  vec3.scaleAndAdd(position, from.position, velocity, seconds);
  applyTurn(orientation, from.orientation, vec3.scale(turn, angularVelocity, seconds) as Vec3);
  return { time: from.time + seconds, position, orientation };
}
