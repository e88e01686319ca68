import { vec3 } from 'gl-matrix';
import type { Button } from '../grip/button.js';
import { findOnset } from '../grip/onset.js';
import { SQUEEZE, USUAL_FINGERS, USUAL_TRIGGER } from '../grip/tuning.js';
import { createVec3, fromTracking, type Quat, type Vec3 } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import { median } from '../math/statistics.js';
import type { MotionSample } from '../motion/estimator.js';
import { evenTimes, repeats } from '../motion/even-times.js';
import type { Sample } from '../motion/history.js';
import { mendPath } from '../motion/path.js';
import { STALE } from '../motion/tuning.js';

/** How a hand moved as it let go, whatever the settings. Times count from the frame that noticed. */
export interface Swing {
  /** The grip in tracking space, oldest first; never empty. */
  path: MotionSample[];
  /** When the control showed that the fingers began to open. */
  instant: number;
  /** Whether that is only when an on/off button clicked. */
  onOff: boolean;
  confidence: number;
  /** The velocity at which the rig carried the hand. */
  rigVelocity: Vec3;
}

/** Seconds of history that bear on a throw. */
const RELEVANT = 0.6;
/** Confidence starts from this where tracking was lost, and is full after these seconds of good tracking. */
const LEAST_CONFIDENCE = 0.2;
const RECOVERY = 0.2;
/** The rig's velocity is the median over this many steps, which a teleport does not move. It needs three. */
const RIG_STEPS = 5;

const before = createVec3();

/** The samples that bear on a throw, as copies that the estimate may change and keep. */
function copyRecent(history: Sample[], now: number): Sample[] {
  const newest = history[history.length - 1];
  return history
    .filter((sample) => sample.time > now - RELEVANT || sample === newest)
    .map(({ time, position, orientation, rig, levels, broken, doubtful }) => ({
      time: time - now,
      position: position.slice() as Vec3,
      orientation: orientation.slice() as Quat,
      rig,
      levels,
      broken,
      doubtful,
    }));
}

function rigVelocityOf(samples: Sample[]): Vec3 {
  const recent = samples.slice(-RIG_STEPS - 1);
  const velocities = recent.slice(1).map(({ position, rig, time }, i) => {
    const velocity = fromTracking(createVec3(), rig, position);
    vec3.subtract(velocity, velocity, fromTracking(before, recent[i].rig, position));
    return vec3.scale(velocity, velocity, 1 / (time - recent[i].time));
  });
  if (velocities.length < 3) return createVec3();
  return [0, 1, 2].map((axis) => median(velocities.map((velocity) => velocity[axis]))) as Vec3;
}

/** When `button`, which has just opened, began to. */
function onsetOf(samples: Sample[], { level, value }: Button): number {
  const newest = samples[samples.length - 1];
  // A pointer lets go by leaving, so its last sample still shows it pressed.
  if (newest.levels[level] !== value) return newest.time;
  const bare = level > SQUEEZE;
  // A slow sensor repeats the fingers along with the pose.
  const seen = bare
    ? samples.filter(
        (sample, i) => !repeats(sample, samples[i - 1]) || sample.levels[level] !== samples[i - 1].levels[level],
      )
    : samples;
  return findOnset(
    seen.map(({ time }) => time),
    seen.map(({ levels }) => levels[level]),
    bare ? USUAL_FINGERS : USUAL_TRIGGER,
  );
}

/**
 * Reads the history of a hand that has let go, oldest first and not empty. It let go of `button`, or else at `given`
 * seconds from `now`.
 */
export function readSwing(history: Sample[], now: number, button?: Button, given = 0): Swing {
  const samples = copyRecent(history, now);
  const missing = samples[samples.length - 1].time < -STALE;
  evenTimes(samples).forEach((even, i) => {
    samples[i].time = even;
  });
  const instant = Math.min(button ? onsetOf(samples, button) : given, 0);
  const rigVelocity = rigVelocityOf(samples);
  const path = mendPath(samples, instant);

  const doubtedAt = missing ? 0 : (samples.findLast((sample) => sample.doubtful)?.time ?? -Infinity);
  const recovered = samples.length > 2 ? smoothstep((instant - doubtedAt) / RECOVERY) : 0;
  const confidence = LEAST_CONFIDENCE + (1 - LEAST_CONFIDENCE) * recovered;
  return { path, instant, onOff: !!button && !button.analog, confidence, rigVelocity };
}
