import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Vec3 } from '../math/pose.js';
import type { MotionSample } from './estimator.js';
import { type Sample, STALE } from './history.js';
import { mix, plus, times, turnBetween } from './vectors.js';

/** The motion from one sample to the next. */
export interface Step {
  seconds: number;
  velocity: Vec3;
  angularVelocity: Vec3;
}

export const stepBetween = (from: MotionSample, to: MotionSample): Step => {
  const seconds = to.time - from.time;
  return {
    seconds,
    velocity: times(plus(to.position, from.position, -1), 1 / seconds),
    angularVelocity: times(turnBetween(createVec3(), from.orientation, to.orientation), 1 / seconds),
  };
};

export const stepsOf = (samples: readonly MotionSample[]): Step[] =>
  samples.slice(1).map((sample, i) => stepBetween(samples[i], sample));

export const stillness = (): Step => ({ seconds: 0, velocity: createVec3(), angularVelocity: createVec3() });

/** Whether a step stands alone, far from the motion on both sides of it: a leap that only hindsight shows. */
function isLeap({ velocity, seconds }: Step, around: Step[]): boolean {
  const speed = Math.max(...around.map((step) => vec3.length(step.velocity)));
  const allowance = around.length > 1 ? 1.5 * speed + 0.3 : 3 * speed + 60 * seconds;
  return around.length > 0 && around.every((step) => vec3.distance(step.velocity, velocity) > allowance);
}

/** The hand's real path up to the newest sample: without repeated poses, and with every leap closed up. */
export function mendPath(history: Sample[], instant: number): MotionSample[] {
  let samples: Sample[] = [];
  history.forEach((sample, i) => {
    // Nothing before a standstill, or before a loss that is over, tells how the hand moves now.
    const over = sample.doubtful && history[i + 2] && sample.time - history[i - 1]?.time > 0.06;
    if ((sample.frozen >= STALE || over) && sample.time <= instant) samples = [sample];
    else if (!sample.frozen || sample.frozen >= STALE || !i) samples.push(sample);
  });

  const steps = stepsOf(samples);
  const around = (i: number, bad: boolean[]): Step[] =>
    [i - 1, i + 1].filter((j) => steps[j] && !bad[j]).map((j) => steps[j]);
  const broken = steps.map((_, i) => samples[i + 1].broken);
  const leaps = steps.map((step, i) => broken[i] || isLeap(step, around(i, broken)));

  // Walk back from the newest pose, crossing each leap as the hand moved on either side of it.
  const path: MotionSample[] = samples.map(({ time, position, orientation }) => ({ time, position, orientation }));
  for (let i = leaps.lastIndexOf(true); i >= 0; i--) {
    const [before = stillness(), after = before] = leaps[i] ? around(i, leaps) : [steps[i]];
    const back = -steps[i].seconds;
    const turn = times(mix(before.angularVelocity, after.angularVelocity, 0.5), back);
    const angle = vec3.length(turn);
    const orientation = quat.setAxisAngle(createQuat(), times(turn, 1 / (angle || 1)), angle);
    path[i].position = plus(path[i + 1].position, mix(before.velocity, after.velocity, 0.5), back);
    path[i].orientation = quat.multiply(
      orientation,
      orientation,
      path[i + 1].orientation,
    ) as MotionSample['orientation'];
  }
  // A pose that has only just leapt gives the place, but says nothing of the motion.
  if (leaps.at(-1)) path.pop();
  return path;
}
