// Two reasons to read a swing earlier than its release was seen. Neither may make a later release an earlier throw,
// so both have one form. Each step of the path counts for a share from 0 to 1, which depends only on the poses up
// to that step, and the allowance is the time that counts within a fixed span before the release. As the release moves
// on by a millisecond, at most a millisecond more counts, so the instant that is read never moves back.
import { vec3 } from 'gl-matrix';
import { smoothstep } from '../math/scalar.js';
import { createCurveFitter } from './curve.js';
import type { MotionSample } from './estimator.js';
import { stepsOf } from './step.js';

/** In m/s: a swing begins to count at this speed, and counts in full 1 m/s above it. Gentle drops are left alone. */
const SWING_SPEED = 0.8;
/** A swing's speed changes by at least this share within these seconds. Only a script moves more steadily. */
const SWING_CHANGE = 0.1;
const SWING_SECONDS = 0.11;

/** Full forgiveness takes back this share of the time for which the hand was slowing, within this span of seconds. */
const FORGIVEN_SHARE = 0.8;
const FORGIVEN_SPAN = 0.035;
/** A hand begins to count as slowing, and counts in full, when it loses these shares of its speed a second. */
const BARELY_SLOWING = 0.1;
const SLOWING = 0.8;
/** How many poses, up to the end of a step, show whether the hand was slowing in it. */
const JUDGED_POSES = 9;

/** The seconds that count within `span` before `instant`. Step `i` leads from sample `i` to the next. */
function secondsCounted(
  path: readonly MotionSample[],
  instant: number,
  span: number,
  shareOf: (step: number) => number,
): number {
  let seconds = 0;
  for (let i = 0; i + 1 < path.length; i++) {
    const overlap = Math.min(path[i + 1].time, instant) - Math.max(path[i].time, instant - span);
    if (overlap > 0) seconds += overlap * shareOf(i);
  }
  return seconds;
}

/** How long the finger had been moving when an on/off button clicked at `instant`: up to `travel`, in a swing. */
export function travelAllowance(path: readonly MotionSample[], instant: number, travel: number): number {
  return secondsCounted(path, instant, travel, (step) => {
    const first = path.findIndex(({ time }) => time >= path[step].time - SWING_SECONDS);
    const speeds = stepsOf(path.slice(first, step + 2)).map(({ velocity }) => vec3.length(velocity));
    const fastest = Math.max(...speeds);
    if (fastest <= SWING_SPEED) return 0;
    return smoothstep(fastest - SWING_SPEED) * smoothstep((1 - Math.min(...speeds) / fastest) / SWING_CHANGE);
  });
}

/** How far full forgiveness moves a release at `instant` back toward the swing's peak speed. */
export function lateAllowance(path: readonly MotionSample[], instant: number): number {
  const slowed = secondsCounted(path, instant, FORGIVEN_SPAN, (step) => {
    // The throw's own curve would not do: it changes with the frames after this step, and so with the release.
    const poses = path.slice(Math.max(0, step + 2 - JUDGED_POSES), step + 2);
    const curve = createCurveFitter(poses.map(({ time }) => time))(poses.map(({ position }) => position));
    const [from, to] = [path[step].time, path[step + 1].time];
    const [before, after] = [from, to].map((time) => vec3.length(curve.rateAt(time)));
    if (before <= SWING_SPEED) return 0;
    const slowing = (1 - after / before) / (to - from);
    return smoothstep(before - SWING_SPEED) * smoothstep((slowing - BARELY_SLOWING) / (SLOWING - BARELY_SLOWING));
  });
  return FORGIVEN_SHARE * slowed;
}
