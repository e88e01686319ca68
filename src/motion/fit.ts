// The default estimator, `fit`. It gives the hand's velocity at the instant the fingers began to open, in four stages:
//
// 1. even-times.ts moves the frames' stamps onto the display's beat, where that makes the motion smoother.
// 2. grip/onset.ts infers the instant from the control's falling ramp. It usually lies between two frames.
// 3. path.ts closes up leaps that are not motion, such as a snap turn or the return from lost tracking.
// 4. This file fits a curve through the poses around the instant, and reads its derivative there. The curve is a
//    Bayesian average of Gaussian processes (curve.ts), so the poses themselves decide how much they are smoothed,
//    and whether one of them is a glitch (faults.ts). Spin is fitted in the same way.
import { vec3 } from 'gl-matrix';
import { createVec3, turnBetween, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import { lateAllowance } from './allowances.js';
import { type Curve, createCurveFitter } from './curve.js';
import type { Estimator, MotionSample } from './estimator.js';

export interface Fit extends ReturnType<Estimator> {
  curve?: Curve;
}

/** Poses count from this many seconds before the instant. Where frames are few, older ones make up the number. */
const WINDOW = 0.11;
const FEWEST_POSES = 6;
/** The work grows with the cube of the count, so a very fast sensor's poses are thinned to this many. */
const MOST_POSES = 24;
/** How many seconds past the newest pose a curve is believed. */
const BEYOND = 0.02;

function posesAround(path: readonly MotionSample[], instant: number): MotionSample[] {
  const poses = path.filter(({ time }, i) => time > instant - WINDOW || i >= path.length - FEWEST_POSES);
  const stride = Math.ceil(poses.length / MOST_POSES);
  return poses.filter((_, i) => (poses.length - 1 - i) % stride === 0);
}

/** The turns from pose to pose, added up: a path whose derivative is the spin, however far the hand has turned. */
function turnsOf(poses: MotionSample[]): Vec3[] {
  const turns = [createVec3()];
  for (let i = 1; i < poses.length; i++) {
    const turn = turnBetween(createVec3(), poses[i - 1].orientation, poses[i].orientation);
    turns.push(vec3.add(turn, turn, turns[i - 1]) as Vec3);
  }
  return turns;
}

/** `path` has two poses or more, at times near zero. `forgiveness` is the `lateForgiveness` setting. */
export function fitThrow(path: readonly MotionSample[], instant: number, forgiveness = 0): Fit {
  const poses = posesAround(path, instant);
  const times = poses.map(({ time }) => time);
  const fitCurve = createCurveFitter(times);
  const curve = fitCurve(poses.map(({ position }) => position));
  const forgiven = forgiveness && forgiveness * lateAllowance(path, instant);
  const time = clamp(instant - forgiven, times[0], times[times.length - 1] + BEYOND);
  return { velocity: curve.rateAt(time), angularVelocity: fitCurve(turnsOf(poses)).rateAt(time), curve };
}
