import type { Button } from '../grip/button.js';
import { findOnset } from '../grip/onset.js';
import { SQUEEZE, USUAL_FINGERS, USUAL_TRIGGER } from '../grip/tuning.js';
import type { Vec3 } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import type { MotionSample } from '../motion/estimator.js';
import { evenTimes, repeats } from '../motion/even-times.js';
import type { Sample } from '../motion/history.js';
import type { Onset, Opening } from '../motion/meant.js';
import { carried, mendPath, stillness } from '../motion/path.js';
import { STALE } from '../motion/tuning.js';
import { median, minus, pairwise, placed, times } from '../motion/vectors.js';
import { RECOVERY, RELEVANT } from './tuning.js';

/** How a hand moved as it let go, whatever the settings. Times count from the frame that noticed. */
export interface Swing extends Opening {
  /** The grip in tracking space, oldest first; never empty. */
  path: MotionSample[];
  confidence: number;
  /** The velocity at which the rig carried the hand. */
  travel: Vec3;
}

/** The median of the last few frames, which a teleport does not move. */
function travelOf(samples: Sample[]): Vec3 {
  const velocities = pairwise(samples.slice(-6), (from, { position, rig, time }) =>
    times(minus(placed(position, rig), placed(position, from.rig)), 1 / (time - from.time)),
  );
  return [0, 1, 2].map((axis) => (velocities[2] ? median(velocities.map((each) => each[axis])) : 0)) as Vec3;
}

/** Reads the history of a hand that has let go, either of `button` or at `instant`. It is not empty, and is used up. */
export function readSwing(history: Sample[], button?: Button, instant = 0): Swing {
  const samples = history.filter((sample, i) => sample.time > -RELEVANT || !history[i + 1]);
  const newest = samples[samples.length - 1];
  const missing = newest.time < -STALE;
  evenTimes(samples).forEach((even, i) => {
    samples[i].time = even;
  });

  let onset: Onset | undefined;
  if (button) {
    const bare = button.level > SQUEEZE;
    const levelOf = (sample: Sample): number => sample.levels[button.level];
    // A slow sensor repeats the fingers along with the pose.
    const seen = samples.filter(
      (sample, i) => !bare || !repeats(sample, samples[i - 1]) || levelOf(sample) !== levelOf(samples[i - 1]),
    );
    const clock = seen.map((sample) => sample.time);
    // A pointer lets go by leaving, so its last sample still shows it pressed.
    if (levelOf(newest) === button.value)
      onset = findOnset(clock, seen.map(levelOf), bare ? USUAL_FINGERS : USUAL_TRIGGER);
    instant = onset?.() ?? newest.time;
  }
  instant = Math.min(instant, 0);

  const travel = travelOf(samples);
  // The ring's arrays will be written again.
  const path = mendPath(samples, instant).map((pose) => carried(pose, stillness(), 0));
  const doubt = missing ? 0 : (samples.findLast((sample) => sample.doubtful)?.time ?? -1);
  const confidence = 0.2 + (samples[2] ? 0.8 * smoothstep((instant - doubt) / RECOVERY) : 0);
  return { path, instant, onset, confidence, travel, onOff: button && !button.analog };
}
