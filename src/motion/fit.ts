import type { Vec3 } from '../math/pose.js';
import { clamp, smoothstep } from '../math/scalar.js';
import { type Curve, fitCurve } from './curve.js';
import type { Estimator, MotionSample } from './estimator.js';
import { stepsOf } from './path.js';
import { BEYOND, BUTTON_TRAVEL, FLATTEST, GAP, LATEST, SLIP, WINDOW } from './tuning.js';
import { length, minus, plus, times, zero } from './vectors.js';

export interface Fit extends ReturnType<Estimator> {
  curve?: Curve;
  /** Seconds before the given instant at which the fingers must have begun to open. */
  unseen?: number;
}

const slope = (curve: Curve, time: number): Vec3 => times(minus(curve(time + 5e-4), curve(time - 5e-4)), 1000);

/**
 * Smooth curves through the poses, read off at the instant the fingers began to open. Times are near zero.
 * People aim to let go at peak speed, so a release after it is moved back by the share `forgiveness`. With an `onOff`
 * button the instant is only when it clicked.
 */
export function fitThrow(path: readonly MotionSample[], instant: number, forgiveness = 0, onOff = false): Fit {
  const samples = path.filter((sample, i) => sample.time > instant - WINDOW || !path[i + 6]);
  const clock = samples.map((sample) => sample.time);
  const opened = clamp(instant, clock[0], clock[clock.length - 1] + BEYOND);
  const { curve, wobbly } = fitCurve(
    clock,
    samples.map((sample) => sample.position),
  );
  // Adding up the turns gives a path whose slope is the spin, however far the hand has turned.
  const turns = [zero()];
  for (const step of stepsOf(samples)) turns.push(plus(turns[turns.length - 1], step.angularVelocity, step.seconds));

  const [now, recent, earlier, first] = [0, 1, 2, 5].map((gaps) =>
    length(slope(curve, Math.max(clock[0], opened - gaps * GAP))),
  );
  const rise = (3 * now - 4 * recent + earlier) / 2 / GAP / recent;
  const bend = (now - 2 * recent + earlier) / GAP ** 2 / recent;
  // Only a brisk swing that has built up has a peak to aim for. Steady motion and gentle drops are left alone.
  const swung = smoothstep(recent - 0.8) * smoothstep(10 * (1 - first / earlier));
  const late = clamp(rise / Math.min(bend, -FLATTEST), 0, LATEST);
  const shift = onOff
    ? // A hand that is still speeding up has not been opening for long.
      clamp(BUTTON_TRAVEL - rise * (rise > 0 ? 0.008 : 0.0012), 0, LATEST)
    : // A release far from the peak may have been meant, so it is moved only part of the way.
      (1 - wobbly) * forgiveness * Math.min(late, SLIP + late / 4);
  const back = swung * shift || 0;
  return {
    velocity: slope(curve, opened - back),
    angularVelocity: slope(fitCurve(clock, turns).curve, opened - back),
    curve,
    unseen: onOff ? back : 0,
  };
}
