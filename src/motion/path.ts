import { vec3 } from 'gl-matrix';
import { applyTurn, createQuat } from '../math/pose.js';
import type { MotionSample } from './estimator.js';
import { repeats } from './even-times.js';
import type { Sample } from './history.js';
import { extrapolate, meanOf, type Step, stepBetween, stepsOf, stillness } from './step.js';
import { STALE, TOP_SPEED } from './tuning.js';

/** A pose that froze in motion more seconds ago than this is a hand that was stopped. */
const LONGEST_FREEZE = 0.3;
/** In m/s: a pose that freezes at a lower speed is a hand that came to rest. */
const RESTING_SPEED = 0.2;

/** Seconds for which a fast step goes on excusing rough ones. */
const PACE_SECONDS = 0.15;
/** In m/s²: how fast a hand is taken to have sped up while it was unseen. */
const UNSEEN_ACCELERATION = 25;
/** A slow hand's velocity changes between frames by at most this many m/s, plus this many m/s². */
const SPEED_CHANGE = 1;
const ACCELERATION = 50;
/** In m/s: the same for a pose that follows lost tracking. */
const DOUBTFUL_SPEED_CHANGE = 0.5;
/** In rad/s: the most that a wrist's turning about the vertical changes between frames, and the same at a leap. */
const YAW_CHANGE = 12;
const YAW_CHANGE_AT_LEAP = 4;

const STILL = stillness();

/** Without repeated poses, and without what came before a standstill. */
function withoutRepeats(history: Sample[], instant: number): Sample[] {
  let samples = [history[0]];
  // No hand stops dead, so a pose that has just frozen in motion may have been lost.
  let frozeAt = -Infinity;
  for (let i = 1; i < history.length; i++) {
    const sample = history[i];
    const last = samples[samples.length - 1];
    // A guessed position that has not moved since the swing is only the last one known.
    if (sample.doubtful && last.time > -LONGEST_FREEZE && vec3.exactEquals(sample.position, last.position)) continue;
    if (!repeats(sample, last)) samples.push(sample);
    else if (sample.time - last.time > STALE || samples.length === 1) {
      const before = samples.at(-2);
      if (before && vec3.length(stepBetween(before, last).velocity) > RESTING_SPEED) frozeAt = last.time;
      sample.doubtful ||= i === history.length - 1 && frozeAt > -LONGEST_FREEZE;
      samples = sample.time > instant + STALE ? [...samples, sample] : [sample];
    }
  }
  return samples;
}

/** Whether a step's velocity is too far from its neighbour's. Real tracking is rough in proportion to speed. */
const departs = (step: Step, neighbour: Step, allowance: number): boolean =>
  vec3.distance(step.velocity, neighbour.velocity) > allowance + vec3.length(neighbour.velocity) / 2;

/** Whether a step turns suddenly about the vertical alone, which no wrist does. */
function isSnapTurn({ angularVelocity: spin }: Step, before: Step, after: Step, atLeap: boolean): boolean {
  // Most steps end here.
  if (Math.abs(spin[1] - before.angularVelocity[1]) <= YAW_CHANGE_AT_LEAP) return false;
  const tilt = Math.hypot(spin[0] - before.angularVelocity[0], spin[2] - before.angularVelocity[2]);
  return [before, after].every(({ angularVelocity }) => {
    const allowance = atLeap ? YAW_CHANGE_AT_LEAP : YAW_CHANGE + vec3.length(angularVelocity) / 2;
    return Math.abs(spin[1] - angularVelocity[1]) > allowance + 2 * tilt;
  });
}

function turnSteps(steps: Step[], yaw: number): void {
  const heading = applyTurn(createQuat(), createQuat(), [0, yaw, 0]);
  for (const { velocity, angularVelocity } of steps) {
    vec3.transformQuat(velocity, velocity, heading);
    vec3.transformQuat(angularVelocity, angularVelocity, heading);
  }
}

/**
 * Which steps are not motion. A step like either of its neighbours is motion, however abruptly it began. Marks the
 * samples that a tracking fault leads to as doubtful, and gives the steps before a snap turn the new heading.
 */
function findLeaps(samples: Sample[], steps: Step[]): boolean[] {
  const leaps: boolean[] = [];
  // The fastest that the hand has lately been believed to move, or might have begun to while it was unseen.
  let pace = 0;
  for (let i = 0; i < steps.length; i++) {
    const step = steps[i];
    const { seconds } = step;
    const sample = samples[i + 1];
    const speed = vec3.length(step.velocity);
    // With nothing to go by, the hand is taken to have been still.
    const next = i + 1 < steps.length ? steps[i + 1] : undefined;
    const before = i && !leaps[i - 1] ? steps[i - 1] : (next ?? STILL);
    const after = next ?? before;
    const allowance = 2 * pace + (sample.doubtful ? DOUBTFUL_SPEED_CHANGE : SPEED_CHANGE + ACCELERATION * seconds);
    const leapt = speed > TOP_SPEED || (departs(step, before, allowance) && departs(step, after, allowance));
    const snapped = isSnapTurn(step, before, after, leapt || !!sample.broken);
    leaps.push(sample.broken || snapped || leapt);
    pace = Math.max(pace * (1 - seconds / PACE_SECONDS), leaps[i] ? 0 : speed, UNSEEN_ACCELERATION * seconds);
    sample.doubtful ||= leapt && !snapped && !sample.broken;
    if (snapped) turnSteps(steps.slice(0, i), (step.angularVelocity[1] - before.angularVelocity[1]) * seconds);
  }
  return leaps;
}

/**
 * The hand's real path up to the newest sample, with every leap closed up: a tracking fault, a teleport, a recentre or
 * a snap turn. Marks the samples that a fault leads to as doubtful.
 */
export function mendPath(history: Sample[], instant: number): MotionSample[] {
  const samples = withoutRepeats(history, instant);
  const steps = stepsOf(samples);
  const leaps = findLeaps(samples, steps);

  // Walk back from the newest pose, crossing each leap as the hand moved on either side of it.
  const path: MotionSample[] = samples;
  for (let i = leaps.lastIndexOf(true); i >= 0; i--) {
    const step = leaps[i] ? meanOf([i - 1, i + 1].filter((j) => leaps[j] === false).map((j) => steps[j])) : steps[i];
    path[i] = extrapolate(path[i + 1], step, -steps[i].seconds);
  }
  // A pose that has only just leapt gives the place, but says nothing of the motion.
  while (leaps.pop()) path.pop();
  return path;
}
