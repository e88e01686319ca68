import type { Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import { type Curve, fitCurve } from './curve.js';
import type { Estimator, MotionSample } from './estimator.js';
import { meantAgo, type Opening } from './meant.js';
import { stepsOf } from './path.js';
import { BEYOND, WINDOW } from './tuning.js';
import { length, minus, plus, times, zero } from './vectors.js';

export interface Fit extends ReturnType<Estimator> {
  curve?: Curve;
  /** Seconds before the given instant at which the fingers must have begun to open. */
  unseen?: number;
}

const slope = (curve: Curve, time: number): Vec3 => times(minus(curve(time + 5e-4), curve(time - 5e-4)), 1000);

/**
 * Smooth curves through the poses, read off at the instant the fingers began to open, or the share `forgiveness` of
 * the way from there to the instant that was meant. Times are near zero.
 */
export function fitThrow(path: readonly MotionSample[], opening: Opening, forgiveness = 0): Fit {
  const { instant, onOff } = opening;
  const samples = path.filter((sample, i) => sample.time > instant - WINDOW || !path[i + 6]);
  const clock = samples.map((sample) => sample.time);
  const opened = clamp(instant, clock[0], clock[clock.length - 1] + BEYOND);
  const { curve, wobbly, exact } = fitCurve(
    clock,
    samples.map((sample) => sample.position),
  );
  // Adding up the turns gives a path whose slope is the spin, however far the hand has turned.
  const turns = [zero()];
  for (const step of stepsOf(samples)) turns.push(plus(turns[turns.length - 1], step.angularVelocity, step.seconds));

  const meant = meantAgo((seconds) => length(slope(curve, Math.max(clock[0], opened - seconds))), opening, exact);
  // Tracking that wobbles hides the peak.
  const back = meant * forgiveness * (onOff ? 1 : 1 - wobbly);
  return {
    velocity: slope(curve, opened - back),
    angularVelocity: slope(fitCurve(clock, turns).curve, opened - back),
    curve,
    unseen: onOff ? back : 0,
  };
}
