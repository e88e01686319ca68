import type { Release } from 'handfeel';
import { type RecordedFrame, type Recording, streamRecording } from 'handfeel/recording';
import * as v from 'valibot';
import { clampFrame } from '../../common/clamp-frame.js';
import { messageOf } from '../../common/message-of.js';
import { bytesOf, MOST_BYTES } from './memory.js';
import { type FrameNotes, FrameNotesSchema, type Notes, readNotes } from './notes.js';
import { bringHere, findThrows } from './placement.js';

/** Frames with no hands are added for this many seconds, so that a throw at the very end still lands. */
const TAIL = 2.5;
const TAIL_RATE = 60;

type NotedFrame = RecordedFrame & { notes: FrameNotes };

/** A recording that is ready to be replayed in one scene. */
export interface Loaded extends Recording {
  name: string;
  frames: NotedFrame[];
  /** How many of the frames are the file's. */
  length: number;
  notes: Notes | undefined;
  /** It was not recorded in this scene. */
  foreign: boolean;
  /** Every throwing motion, with or without anything in the hand. */
  throws: Release[];
  /** When something is thrown. Undefined for an early recording of this scene, which does not say. */
  throwTimes: number[] | undefined;
  /** What had to be worked around. */
  warnings: string[];
}

/** For a frame with no notes to go by: the world has moved on by the time since the last. */
const plainNotes = (time: number, previous?: RecordedFrame): FrameNotes => ({
  actions: previous && [['advance', clampFrame(time - previous.time)]],
});

/** Reads as much of a recording or a capture as memory allows. Throws, naming the file, for a bad one. */
export async function loadRecording(file: File, scene: string): Promise<Loaded> {
  const warnings = new Set<string>();
  const onWarning = (message: string) => void warnings.add(messageOf(message));
  const stream = await streamRecording(file, { onWarning });
  const notes = readNotes(stream.notes, onWarning);
  const foreign = notes?.scene !== scene;
  const noted = !foreign && notes.bodies !== undefined;
  const read: NotedFrame[] = [];

  function notesOf({ time, notes = {} }: RecordedFrame): FrameNotes {
    if (noted && v.is(FrameNotesSchema, notes)) return notes;
    if (noted) onWarning('The notes of some frames are damaged, so it may not play as it was recorded.');
    return plainNotes(time, read.at(-1));
  }

  let bytes = 0;
  for await (const frame of stream.frames) {
    if (bytes >= MOST_BYTES) {
      onWarning('It is too long for memory, so only its beginning plays.');
      break;
    }
    const frameNotes = notesOf(frame);
    read.push({ ...frame, notes: frameNotes });
    bytes += bytesOf(frame, frameNotes);
  }
  const last = read.at(-1);
  if (!last) throw new Error(`${file.name} has no frames, so there is nothing to replay.`);
  const { length } = read;
  for (let i = 1; i <= TAIL * TAIL_RATE; i++) {
    const time = last.time + i / TAIL_RATE;
    read.push({ time, head: last.head, rig: last.rig, notes: plainNotes(time, read.at(-1)) });
  }

  const frames = foreign ? bringHere(read) : read;
  const throws = findThrows(frames);
  // Hands from elsewhere are lent a ball whenever they close, so there every swing is a throw.
  const throwTimes = foreign ? throws.map(({ time }) => time) : notes.throws?.filter((time) => time <= last.time);
  const { settings } = stream;
  return { name: file.name, settings, notes, foreign, frames, length, throws, throwTimes, warnings: [...warnings] };
}
