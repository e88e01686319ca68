import * as v from 'valibot';
import { type InputFrame, SIDES, type Side } from '../../input/frame.js';
import { quote } from '../../parsing/format.js';
import { isRecord } from '../../parsing/record.js';
import { type Reading, refusal } from '../reading.js';
import { check } from './check.js';
import { poseAt, poseSchema, readInput, type Source, sourceSchema } from './iwer-input.js';

const list = v.array(v.unknown(), 'a list');
const captureSchema = v.object({ schema: v.array(v.tuple([v.number(), sourceSchema])), frames: v.array(list) });
const timeSchema = v.number('a number of milliseconds');
const FIRST_INPUT = 8;

export const isIwerCapture = (value: unknown): boolean => isRecord(value) && 'schema' in value && 'frames' in value;

// Gaze, screen taps and Vision Pro's passing pointers are not hands.
const isHand = (source: Source): boolean =>
  source.hasHand === true || (source.targetRayMode ?? 'tracked-pointer') === 'tracked-pointer';

interface Candidate {
  source: Source;
  input: unknown[];
  path: string;
}

/** A side keeps its source while that lasts. Otherwise a controller comes before a bare hand. */
function choose(candidates: Candidate[], previous: Source | undefined): Candidate | undefined {
  return (
    candidates.find(({ source }) => source === previous) ??
    candidates.find(({ source }) => !source.hasHand) ??
    candidates[0]
  );
}

/** Turns a capture of IWER's `ActionRecorder` into frames, on the capture's own clock. */
export function importIwer(capture: unknown, reading: Reading): InputFrame[] {
  const { schema, frames } = check(captureSchema, capture, '', reading);
  const sources = new Map<unknown, Source>(schema);
  const chosen: Partial<Record<Side, Source>> = {};

  return frames.map((row, number) => {
    const frame: InputFrame = {
      time: check(timeSchema, row[0], `frames[${number}][0]`, reading) / 1000,
      head: poseAt(check(poseSchema, row.slice(1, FIRST_INPUT), `frames[${number}].head`, reading)),
    };
    const inputs = row.slice(FIRST_INPUT).map((value, i): Candidate => {
      const path = `frames[${number}][${FIRST_INPUT + i}]`;
      const input = check(list, value, path, reading);
      const source = sources.get(input[0]);
      if (!source) throw refusal(reading, `"${path}" is from input ${quote(input[0])}, which is not in "schema".`);
      return { source, input, path };
    });
    const hands = inputs.filter(({ source }) => isHand(source));
    const sideless = hands.filter(({ source }) => !SIDES.includes(source.handedness as Side));
    for (const side of SIDES.toReversed()) {
      const own = hands.filter(({ source }) => source.handedness === side);
      const hand = choose(own, chosen[side]) ?? sideless.shift();
      chosen[side] = hand?.source;
      if (hand) frame[side] = readInput(hand.input, hand.source, hand.path, reading);
    }
    return frame;
  });
}
