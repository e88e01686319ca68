import type { Release } from 'handfeel';
import { type Recording, streamRecording } from 'handfeel/recording';
import { messageOf } from '../../common/message-of.js';
import { bytesOf, MOST_BYTES } from './memory.js';
import { type Notes, readNotes } from './notes.js';
import { bringHere, findThrows } from './placement.js';

/** Frames with no hands are added for this many seconds, so that a throw at the very end still lands. */
const TAIL = 2.5;
const TAIL_RATE = 60;

/** A recording that is ready to be replayed in one scene. */
export interface Loaded extends Recording {
  name: string;
  notes: Notes | undefined;
  /** It was not recorded in this scene. */
  foreign: boolean;
  throws: Release[];
  /** What had to be worked around. */
  warnings: string[];
}

/** Reads as much of a recording or a capture as memory allows. Throws, naming the file, for a bad one. */
export async function loadRecording(file: File, scene: string): Promise<Loaded> {
  const warnings: string[] = [];
  const onWarning = (message: string) => void warnings.push(messageOf(message));
  const stream = await streamRecording(file, { onWarning });
  const read: Loaded['frames'] = [];
  let bytes = 0;
  for await (const frame of stream.frames) {
    if (bytes >= MOST_BYTES) {
      onWarning('It is too long for memory, so only its beginning plays.');
      break;
    }
    read.push(frame);
    bytes += bytesOf(frame);
  }
  const last = read.at(-1);
  if (!last) throw new Error(`${file.name} has no frames, so there is nothing to replay.`);
  const { time, head, rig } = last;
  for (let i = 1; i <= TAIL * TAIL_RATE; i++) read.push({ time: time + i / TAIL_RATE, head, rig });

  const notes = readNotes(stream.notes, onWarning);
  const foreign = notes?.scene !== scene;
  const frames = foreign ? bringHere(read) : read;
  return { name: file.name, settings: stream.settings, notes, foreign, frames, throws: findThrows(frames), warnings };
}
