// Plays throws to a library that has just been loaded, and prints what each frame cost as JSON.
// The arguments are the built library, `tracker` or `interaction`, and a file of throws.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type * as Handfeel from 'handfeel';

/** In milliseconds. */
export interface FrameTimes {
  creation: number;
  /** Each frame before the first release. */
  before: number[];
  /** Each frame with a release. */
  releases: number[];
}

const [library, way, file] = process.argv.slice(2);
const throws: Handfeel.InputFrame[][] = JSON.parse(readFileSync(file, 'utf8'));
const { createInteraction, createThrowTracker }: typeof Handfeel = await import(pathToFileURL(library).href);

/** The clock also counts other processes, and CPU time also counts the compiler's threads, so the less is the truer. */
function timed(work: () => void): number {
  const usage = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(elapsed, (user + system) / 1000);
}

let released = 0;
let thrower: { update(frame: Handfeel.InputFrame): void };
let ball: Handfeel.Grabbable | undefined;
const count = (): void => void released++;

function create(): void {
  if (way === 'tracker') {
    const tracker = createThrowTracker();
    tracker.on('release', count);
    thrower = tracker;
  } else {
    const interaction = createInteraction();
    ball = interaction.add({ shape: { type: 'sphere', radius: 0.04 } });
    interaction.on('release', count);
    thrower = interaction;
  }
}

// Otherwise the first frames would pay for collecting what reading the file left behind.
globalThis.gc?.();
const times: FrameTimes = { creation: timed(create), before: [], releases: [] };
for (const frames of throws) {
  ball?.setPose(frames[0].right as Handfeel.Pose);
  for (const frame of frames) {
    const milliseconds = timed(() => thrower.update(frame));
    if (released > times.releases.length) times.releases.push(milliseconds);
    else if (!released) times.before.push(milliseconds);
  }
}
if (released !== throws.length) throw new Error(`Only ${released} of ${throws.length} throws were released.`);
console.log(JSON.stringify([times]));
