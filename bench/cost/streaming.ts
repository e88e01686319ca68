import { createThrowTracker } from 'handfeel';
import { createRecorder, streamRecording } from 'handfeel/recording';
import { createSimulatedPlayer } from 'handfeel/testing';
import { type Memory, measureMemory } from './memory.js';

/** The memory is that of the whole process, at the last frame. */
export interface StreamingRow extends Memory {
  minutes: number;
  megabytes: number;
  releases: number;
  seconds: number;
}

const TAKE_SECONDS = 3;

/** Reads a recording that repeats one simulated throw, made as it is read so that it is never in memory. */
async function readFor(minutes: number): Promise<StreamingRow> {
  const recorder = createRecorder();
  const header = recorder.drain();
  const player = createSimulatedPlayer({ noise: 0.0005 });
  player.right.close().throw([0, 3, -4]);
  player.run(TAKE_SECONDS, recorder.add);
  const take = new TextEncoder().encode(recorder.drain());
  const takes = (minutes * 60) / TAKE_SECONDS;
  const row = { minutes, megabytes: (takes * take.length) / 1e6, releases: 0, seconds: 0, ...measureMemory() };

  const start = performance.now();
  async function* source() {
    yield header;
    for (let count = 0; count < takes; count++) yield take;
    row.seconds = (performance.now() - start) / 1000;
    Object.assign(row, measureMemory());
  }
  const tracker = createThrowTracker();
  tracker.on('release', () => row.releases++);
  for await (const frame of (await streamRecording(source())).frames) tracker.update(frame);
  return row;
}

// Once unmeasured, so that compiling does not flatter the ratio.
await readFor(2);
console.log(JSON.stringify([await readFor(2), await readFor(20)]));
