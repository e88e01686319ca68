import { vec3 } from 'gl-matrix';
import type { HandInput, Pose, Vec3 } from 'handfeel';
import { createVec3, fromLocal } from '../../src/math/pose.js';
import { clamp } from '../../src/math/scalar.js';
import type { Trial } from './trial.js';

/** A tracked frame as a peer sees it. */
export interface Seen extends Pose {
  time: number;
  value: number;
}

/** The index of the frame that lets go, or -1. */
export type Rule = (values: number[]) => number;

/** A bare hand's pinch or grab strength stands in for the trigger. */
function strengthOf({ joints, trigger = 0 }: HandInput): number {
  if (!joints) return trigger;
  const span = (a: number, b: number): number =>
    vec3.distance(joints.slice(3 * a, 3 * a + 3), joints.slice(3 * b, 3 * b + 3));
  const reach = (span(0, 14) + span(0, 19) + span(0, 24)) / 3;
  return clamp(reach < 0.14 ? (0.13 - reach) / 0.06 : (0.045 - span(4, 9)) / 0.03, 0, 1);
}

const known = new WeakMap<Trial, Seen[]>();

export function seenIn(trial: Trial): Seen[] {
  const { frames, hand } = trial;
  const seen =
    known.get(trial) ??
    frames.flatMap(({ time, [hand]: input }) =>
      input ? [{ time, position: input.position, orientation: input.orientation, value: strengthOf(input) }] : [],
    );
  known.set(trial, seen);
  return seen;
}

export const pointOf = (seen: Seen[], offset: Vec3): Seen[] =>
  seen.map((frame) => ({ ...frame, position: fromLocal(createVec3(), frame, offset) }));

/** Lets go at the first value under `release`, once it has reached `grab`. One that never does gets its own top. */
export const thresholds =
  (grab: number, release: number): Rule =>
  (values) => {
    const top = Math.max(...values);
    // Tremor on a trigger that tops out at the threshold would drop the object early, so the peers are spared it.
    const held = values.findLastIndex((value) => value >= Math.min(grab, top));
    return values.findIndex((value, i) => i > held && value < Math.min(release, top));
  };

/** No browser says where its button flag turns off, so it is taken to be halfway. */
export const buttonFlag = thresholds(0.5, 0.5);

export const belowPeak: Rule = (values) => {
  let peak = 0;
  return values.findIndex((value) => {
    peak = Math.max(peak, value);
    return peak > 0.5 && value <= 0.8 * peak;
  });
};
