import { refuse } from '../errors/refuse.js';
import { createPose } from '../math/pose.js';
import { checkVersion, FormatError, parseDocument, quote } from '../parsing/format.js';
import { isRecord } from '../parsing/record.js';
import { GESTURES } from './gesture.js';
import { measureTraits, pointsOf } from './gesture-traits.js';
import { type Fingers, namedGestures } from './named-gestures.js';
import type { Gesture } from './posing.js';
import { createPoints, findWrist } from './wrist-frame.js';

/** A pose of the fingers, as plain data that `JSON.stringify` stores. Either hand can make it. */
export interface RecordedGesture {
  format: 'handfeel-gesture';
  version: 1;
  name: string;
  /** The 75 numbers of a right hand's joints, in metres from its wrist. */
  joints: number[];
}

export interface GestureOptions {
  /** How far a pose may differ from the recording, from 0.05 to 0.5. It is in curls, and the default is 0.2. */
  tolerance?: number;
}

const TOLERANCE = { least: 0.05, usual: 0.2, most: 0.5 };
/** The gesture that a hand already makes may differ this much more, so noise can neither end it nor swap it. */
const SLACK = 0.07;
const LONGEST_NAME = 100;
const MOST_CHARACTERS = 100_000;

const registered: { name: Gesture; traits: number[]; tolerance: number }[] = [];
const traits: number[] = [];

function readNearest(fingers: Fingers, before: Gesture): Gesture | undefined {
  if (registered.length === 0) return undefined;
  measureTraits(traits, pointsOf(fingers));
  let nearest: Gesture | undefined;
  let least = Infinity;
  for (let g = 0; g < registered.length; g++) {
    const gesture = registered[g];
    let difference = 0;
    for (let i = 0; i < traits.length; i++) difference = Math.max(difference, Math.abs(traits[i] - gesture.traits[i]));
    if (gesture.name === before) difference -= SLACK;
    if (difference > gesture.tolerance || difference >= least) continue;
    least = difference;
    nearest = gesture.name;
  }
  return nearest;
}

/** What is wrong with a name, if anything. */
export function faultOfName(name: unknown): string | undefined {
  if (typeof name !== 'string' || name.length === 0 || name.length > LONGEST_NAME) {
    return `a gesture's name must be text of 1 to ${LONGEST_NAME} characters, not ${quote(name)}`;
  }
  const builtIn = name === 'none' || GESTURES.some((gesture) => gesture === name);
  return builtIn ? `${quote(name)} is a built-in gesture, so choose another name` : undefined;
}

function parse(text: string): unknown {
  if (text.length <= MOST_CHARACTERS) return parseDocument(text.replace(/^\uFEFF+/, ''), 'gesture');
  throw new FormatError(
    'gesture: this is over 100 kB, which no recorded gesture is. Choose another file.',
    'too-large',
  );
}

function check(recorded: unknown): { name: Gesture; traits: number[] } {
  if (!isRecord(recorded) || recorded.format !== 'handfeel-gesture') {
    throw new FormatError('gesture: this has no "format": "handfeel-gesture". Use what captureGesture() returned.');
  }
  checkVersion(recorded.version, 'gesture');
  const fault = faultOfName(recorded.name);
  if (fault) throw new FormatError(`gesture: ${fault}.`);
  const points = createPoints();
  if (!findWrist(createPose(), points, recorded.joints, 'right')) {
    throw new FormatError(
      `gesture ${quote(recorded.name)}: "joints" must be the 75 numbers of a hand. Record it again.`,
    );
  }
  return { name: recorded.name as Gesture, traits: measureTraits([], points) };
}

/**
 * Makes every hand report this pose under its name, ahead of the built-in gestures. It takes what `captureGesture`
 * returned, or that as JSON, and throws a `FormatError` if it is damaged or newer. Several recordings may share a name.
 * Returns a function that takes it away again.
 */
export function registerGesture(recorded: RecordedGesture | string, options: GestureOptions = {}): () => void {
  const { tolerance = TOLERANCE.usual, ...unknown } = options;
  for (const name in unknown) refuse(`registerGesture() has no option ${quote(name)}, only "tolerance"`);
  if (!(typeof tolerance === 'number' && tolerance >= TOLERANCE.least && tolerance <= TOLERANCE.most)) {
    refuse(`a gesture's tolerance must be from ${TOLERANCE.least} to ${TOLERANCE.most}, not ${quote(tolerance)}`);
  }
  const gesture = { ...check(typeof recorded === 'string' ? parse(recorded) : recorded), tolerance };
  registered.push(gesture);
  namedGestures.read = readNearest;
  return () => {
    if (registered.includes(gesture)) registered.splice(registered.indexOf(gesture), 1);
  };
}
