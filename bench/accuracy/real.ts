import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InputFrame, Side, Vec3 } from 'handfeel';
import { readRecording } from 'handfeel/recording';
import { type Toss, trialsOfToss } from './juggling.js';
import { BELOW_ONE, type Condition, type Trial } from './trial.js';

interface Reference {
  file: string;
  time: number;
  velocity: Vec3;
}

// In m/s. The slower releases in the A-Frame captures are someone setting things down.
export const THROWN = 1.5;
const FILES = [
  'swings/quest2.jsonl',
  'swings/quest2.reference.jsonl',
  'aframe/releases.reference.jsonl',
  'juggling/throws.jsonl',
];

const readLines = <Line>(path: string): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The frames around one release, from the start of its hold. */
function cutOut(all: InputFrame[], truth: Reference): Trial {
  const at = all.findIndex((frame) => frame.time > truth.time - 0.02);
  const pull = (side: Side, index: number): number => all[index]?.[side]?.trigger ?? 0;
  const hand = pull('left', at) > pull('right', at) ? 'left' : 'right';
  let start = at;
  while (pull(hand, start - 1) > 0.75) start--;
  return { frames: all.slice(start, at + 25), hand, truth };
}

/** `folder` holds `swings/quest2.jsonl` and `aframe/`, each with its hindsight references, and `juggling/`. */
export async function realConditions(folder: string, tuning: boolean): Promise<Condition[]> {
  const missing = FILES.find((path) => !existsSync(join(folder, path)));
  if (missing) throw new Error(`${folder} has no ${missing}. docs/accuracy.md says what --recordings should hold.`);
  const read = async (path: string): Promise<InputFrame[]> =>
    (await readRecording(readFileSync(join(folder, path)))).frames;
  const quest = await read('swings/quest2.jsonl');
  const swings = readLines<Reference>(join(folder, 'swings/quest2.reference.jsonl')).map((truth) =>
    cutOut(quest, truth),
  );
  const half = (which: number) => (): Trial[] => swings.filter((_, i) => i % 2 === which);
  const target: Condition['target'] = [0.45, 0.6];
  if (tuning) return [{ name: 'real swings', trials: half(0), target }];

  const throws: Trial[] = [];
  for (const truth of readLines<Reference>(join(folder, 'aframe/releases.reference.jsonl'))) {
    if (Math.hypot(...truth.velocity) > THROWN) throws.push(cutOut(await read(`aframe/${truth.file}`), truth));
  }
  const tosses = readLines<Toss>(join(folder, 'juggling/throws.jsonl'));
  return [
    { name: 'real swings', trials: () => swings, target },
    { name: 'real swings, untuned half', trials: half(1), target },
    { name: 'real throws', trials: () => throws, target: BELOW_ONE },
    { name: 'juggling', trials: () => tosses.flatMap(trialsOfToss), target: [1] },
  ];
}
