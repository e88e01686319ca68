import { createVec3, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import { type Curve, fitCurve } from './curve.js';
import type { MotionSample } from './estimator.js';
import { stepsOf } from './path.js';
import { plus, times } from './vectors.js';

const slope = (curve: Curve, time: number): Vec3 => times(plus(curve(time + 5e-4), curve(time - 5e-4), -1), 1000);

/** Smooth curves through the poses, read off at the instant the fingers began to open. */
export function fitThrow(
  samples: readonly MotionSample[],
  instant: number,
): { velocity: Vec3; angularVelocity: Vec3; curve: Curve } {
  const clock = samples.map((sample) => sample.time);
  const time = clamp(instant, clock[0], clock[clock.length - 1] + 0.02);
  // Adding up the turns gives a path whose slope is the spin, however far the hand has turned.
  const turns = [createVec3()];
  for (const [i, step] of stepsOf(samples).entries()) turns.push(plus(turns[i], step.angularVelocity, step.seconds));
  const curve = fitCurve(
    clock,
    samples.map((sample) => sample.position),
    time,
  );
  return { velocity: slope(curve, time), angularVelocity: slope(fitCurve(clock, turns, time), time), curve };
}
