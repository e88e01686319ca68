import type { Button } from '../grip/button.js';
import { findOnset } from '../grip/onset.js';
import { smoothstep } from '../math/scalar.js';
import { evenTimes } from '../motion/even-times.js';
import type { Sample } from '../motion/history.js';
import { mendPath } from '../motion/path.js';
import type { Swing } from './launch.js';

// Seconds of history that bear on a throw, and of good tracking that restore full confidence.
const RELEVANT = 0.6;
const RECOVERY = 0.2;

/**
 * Reads the history of a hand that has let go, either of `button` or at `time`. `now` is the latest frame's time.
 * `history` is not empty, and is used up.
 */
export function readSwing(
  history: Sample[],
  now: number,
  button?: Button,
  time = now,
): Pick<Swing, 'path' | 'time' | 'confidence'> {
  const samples = history.filter((sample, i) => sample.time > now - RELEVANT || i === history.length - 1);
  evenTimes(samples).forEach((even, i) => {
    samples[i].time = even;
  });
  const newest = samples[samples.length - 1];

  let instant = time;
  if (button && newest.levels[button.level] === button.value) {
    // A slow sensor repeats the fingers along with the pose.
    const seen = samples.filter(
      (sample, i) =>
        button.level < 2 || !sample.frozen || sample.levels[button.level] !== samples[i - 1]?.levels[button.level],
    );
    instant = findOnset(
      seen.map((sample) => sample.time),
      seen.map((sample) => sample.levels[button.level]),
    );
  }
  instant = Math.min(instant, now);

  const doubt = now - newest.time > 0.04 ? now : (samples.findLast((sample) => sample.doubtful)?.time ?? -Infinity);
  const path = mendPath(samples, instant);
  const confidence = samples.length > 2 ? 0.2 + 0.8 * smoothstep((instant - doubt) / RECOVERY) : 0.2;
  return { path, time: instant, confidence };
}
