import { createThrowTracker, type InputFrame, type Release, type ThrowSettings, type Vec3 } from 'handfeel';
import { createRecorder, type RecorderOptions, type RecordingSource, readRecording } from 'handfeel/recording';
import { createSimulatedPlayer, type SimulatedPlayerOptions } from 'handfeel/testing';
import { distance } from '../support/distance.js';

export const HEADER = '{"format":"handfeel-recording","version":1}';
export const RIGHT_THROW: Vec3 = [0, 3, -4];
export const LEFT_THROW: Vec3 = [-2, 1, -2];

/** Two seconds in which the right hand throws, and then the left. */
export function twoThrows(options?: SimulatedPlayerOptions): InputFrame[] {
  const player = createSimulatedPlayer({ noise: 0.0002, ...options });
  player.right.wait(0.1).close().throw(RIGHT_THROW);
  player.left.wait(0.9).close().throw(LEFT_THROW);
  const frames: InputFrame[] = [];
  player.run(2, (frame) => frames.push(frame));
  return frames;
}

export function record(frames: InputFrame[], options?: RecorderOptions): string {
  const recorder = createRecorder(options);
  for (const frame of frames) recorder.add(frame);
  return recorder.text();
}

export async function read(source: RecordingSource) {
  const warnings: string[] = [];
  const recording = await readRecording(source, { name: 'take.jsonl', onWarning: (text) => warnings.push(text) });
  return { ...recording, warnings };
}

export function releasesIn(frames: InputFrame[], settings?: Partial<ThrowSettings>): Release[] {
  const releases: Release[] = [];
  const trackers = (['left', 'right'] as const).map((hand) => createThrowTracker({ hand, settings }));
  for (const tracker of trackers) tracker.on('release', (release) => releases.push(release));
  for (const frame of frames) for (const tracker of trackers) tracker.update(frame);
  return releases;
}

/** How far a velocity is from the wanted one, as a share of that. */
export const errorOf = (velocity: Vec3, wanted: Vec3): number => distance(velocity, wanted) / Math.hypot(...wanted);
