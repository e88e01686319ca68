import type { Vec3 } from '../math/pose.js';
import type { MotionSample } from './estimator.js';
import { repeats } from './even-times.js';
import type { Sample } from './history.js';
import { LONGEST_FREEZE, PACE_SECONDS, STALE, TOP_SPEED } from './tuning.js';
import { length, minus, pairwise, plus, rotated, sum, times, turned, turnFrom, zero } from './vectors.js';

/** The motion from one sample to the next. */
export interface Step {
  seconds: number;
  velocity: Vec3;
  angularVelocity: Vec3;
}

export function stepBetween(from: MotionSample, to: MotionSample): Step {
  const seconds = to.time - from.time;
  return {
    seconds,
    velocity: times(minus(to.position, from.position), 1 / seconds),
    angularVelocity: times(turnFrom(from.orientation, to.orientation), 1 / seconds),
  };
}

export const stepsOf = (samples: readonly MotionSample[]): Step[] => pairwise(samples, stepBetween);

export const stillness = (): Step => ({ seconds: 0, velocity: zero(), angularVelocity: zero() });

/** The weighted mean of steps' rates. With no steps, stillness. */
export function meanOf(steps: Step[], weights = steps.map(() => 1)): Step {
  const mean = stillness();
  steps.forEach((step, i) => {
    mean.velocity = plus(mean.velocity, step.velocity, weights[i] / sum(weights));
    mean.angularVelocity = plus(mean.angularVelocity, step.angularVelocity, weights[i] / sum(weights));
  });
  return mean;
}

/** Where a pose gets to in `seconds` at a step's rates. */
export const carried = (pose: MotionSample, step: Step, seconds: number): MotionSample => ({
  time: pose.time + seconds,
  position: plus(pose.position, step.velocity, seconds),
  orientation: turned(pose.orientation, times(step.angularVelocity, seconds)),
});

/** Without repeated poses, and without what came before a standstill. */
function bearingOn(history: Sample[], instant: number): Sample[] {
  let samples: Sample[] = [];
  // No hand stops dead, so a pose that has just frozen in motion may have been lost.
  let frozeAt = -1;
  for (const sample of history) {
    const last = samples.at(-1);
    // A guessed position that has not moved since the swing is only the last one known.
    if (last && sample.doubtful && last.time > -LONGEST_FREEZE && !length(minus(sample.position, last.position)))
      continue;
    if (!last || !repeats(sample, last)) samples.push(sample);
    else if (sample.time - last.time > STALE || !samples[1]) {
      if (samples[1] && length(stepsOf(samples.slice(-2))[0].velocity) > 0.2) frozeAt = last.time;
      sample.doubtful ||= sample === history.at(-1) && frozeAt > -LONGEST_FREEZE;
      samples = [...(sample.time > instant + STALE ? samples : []), sample];
    }
  }
  return samples;
}

/**
 * The hand's real path up to the newest sample, with every leap closed up: a tracking fault, a teleport, a recentre or
 * a snap turn. Marks the samples that a fault leads to as doubtful.
 */
export function mendPath(history: Sample[], instant: number): MotionSample[] {
  const samples = bearingOn(history, instant);
  const steps = stepsOf(samples);
  const leaps: boolean[] = [];
  // The fastest that the hand has lately been believed to move, or might have begun to while it was unseen.
  let pace = 0;
  const around = (i: number): Step[] => [i - 1, i + 1].flatMap((j) => (!leaps[j] && steps[j]) || []);

  steps.forEach(({ seconds, velocity, angularVelocity }, i) => {
    const sample = samples[i + 1];
    // With nothing to go by, the hand is taken to have been still.
    const [before = stillness(), after = before] = around(i);
    // Real tracking is rough in proportion to speed, and a step like its neighbour is motion however abruptly it began.
    const allowance = 2 * pace + (sample.doubtful ? 0.5 : 1 + 50 * seconds);
    const leapt =
      length(velocity) > TOP_SPEED ||
      [before, after].every((step) => length(minus(velocity, step.velocity)) > allowance + length(step.velocity) / 2);
    // A sudden turn about the vertical alone is one that no wrist makes.
    const [pitch, yaw, roll] = minus(angularVelocity, before.angularVelocity);
    const snapped = [before, after].every(
      (step) =>
        Math.abs(angularVelocity[1] - step.angularVelocity[1]) >
        (leapt || sample.broken ? 4 : 12 + length(step.angularVelocity) / 2) + 2 * length([pitch, roll]),
    );
    leaps[i] = sample.broken || snapped || leapt;
    pace = Math.max(pace * (1 - seconds / PACE_SECONDS), leaps[i] ? 0 : length(velocity), 25 * seconds);
    sample.doubtful ||= leapt && !snapped && !sample.broken;
    const heading = turned([0, 0, 0, 1], [0, yaw * seconds, 0]);
    for (const step of snapped ? steps.slice(0, i) : []) {
      step.velocity = rotated(step.velocity, heading);
      step.angularVelocity = rotated(step.angularVelocity, heading);
    }
  });

  // Walk back from the newest pose, crossing each leap as the hand moved on either side of it.
  const path: MotionSample[] = samples;
  for (let i = leaps.lastIndexOf(true); i >= 0; i--) {
    path[i] = carried(path[i + 1], leaps[i] ? meanOf(around(i)) : steps[i], -steps[i].seconds);
  }
  // A pose that has only just leapt gives the place, but says nothing of the motion.
  while (leaps.pop()) path.pop();
  return path;
}
