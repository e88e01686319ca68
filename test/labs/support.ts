import type { InputFrame, Vec3 } from 'handfeel';
import { createRecorder, type RecorderOptions } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';

/** A simulated player who closes an empty hand and throws, once for each velocity. */
export function throwingFrames(
  velocities: Vec3[],
  options?: Parameters<typeof createSimulatedPlayer>[0],
): InputFrame[] {
  const player = createSimulatedPlayer(options);
  const frames: InputFrame[] = [];
  for (const velocity of velocities) player.right.wait(0.5).close().throw(velocity);
  while (player.right.busy) player.run(0.1, (frame) => frames.push(structuredClone(frame)));
  return frames;
}

export function recordingOf(frames: InputFrame[], options?: RecorderOptions): string {
  const recorder = createRecorder(options);
  for (const frame of frames) recorder.add(frame);
  return recorder.text();
}
