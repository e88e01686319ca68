import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createThrowTracker, type InputFrame, type Side } from 'handfeel';
import { readRecording } from 'handfeel/recording';
import { hindsightVelocity } from './hindsight.js';
import { THROWN } from './real.js';
import type { Condition, Trial } from './trial.js';

/** In seconds: how much of the hold before a release is kept, and how much follows it. */
const BEFORE = 0.6;
const AFTER = 0.3;
/** The reference needs this many frames on each side of the release, within so many seconds. */
const FEWEST_FRAMES = 2;
const NEAR = 0.06;

/** The peers read only a trigger, so it stands in for whichever button held. */
function withOneButton(frame: InputFrame, hand: Side): InputFrame {
  const input = frame[hand];
  const trigger = Math.max(input?.trigger ?? 0, input?.squeeze ?? 0);
  return { time: frame.time, [hand]: input && { ...input, trigger, squeeze: 0 } };
}

function findThrows(all: InputFrame[], hand: Side): Trial[] {
  const tracker = createThrowTracker({ hand });
  const trials: Trial[] = [];
  let grabbedAt = 0;
  tracker.on('grab', ({ time }) => (grabbedAt = time));
  tracker.on('release', ({ kind, time }) => {
    const frames = all
      .filter((frame) => frame.time >= Math.max(grabbedAt, time - BEFORE) && frame.time < time + AFTER)
      .map((frame) => withOneButton(frame, hand));
    const samples = frames.flatMap(({ time, [hand]: input }) => (input && !input.poseLost ? [{ ...input, time }] : []));
    const near = samples.filter((sample) => Math.abs(sample.time - time) < NEAR);
    const later = near.filter((sample) => sample.time > time).length;
    if (kind !== 'throw' || Math.min(later, near.length - later) < FEWEST_FRAMES) return;
    const velocity = hindsightVelocity(samples, time);
    if (Math.hypot(...velocity) > THROWN) trials.push({ frames, hand, truth: { time, velocity } });
  });
  for (const frame of all) tracker.update(frame);
  return trials;
}

/** The throws in a recording from the headset check, or in any other, each against its hindsight reference. */
export async function checkCondition(path: string): Promise<Condition> {
  const { frames } = await readRecording(readFileSync(path), { name: path });
  const trials = [...findThrows(frames, 'left'), ...findThrows(frames, 'right')];
  if (trials.length === 0) throw new Error(`${path} has no tracked throw faster than ${THROWN} m/s to score.`);
  return { name: basename(path), trials: () => trials, target: [] };
}
