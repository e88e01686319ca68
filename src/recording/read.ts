import type { Settings } from '../settings/settings.js';
import { type Chunks, type RecordingSource, readBytes, rejoin } from './bytes.js';
import { importCapture } from './import/capture.js';
import { openJsonLines } from './json-lines.js';
import { LINE_LIMIT, placeOf, RECORDING_FORMAT, type Reading, type RecordedFrame } from './reading.js';
import { readText } from './text.js';

export interface ReadOptions {
  /** What messages call the file. Default: a `File`'s own name. */
  name?: string;
  /** Hears of anything that was worked around, such as a last line cut off. Default: `console.warn`. */
  onWarning?(message: string): void;
  /** Hears how many of the source's bytes have been read so far. */
  onProgress?(bytes: number): void;
}

export interface Recording<Frames = RecordedFrame[]> {
  /** What it was played with; empty where the file does not say. */
  settings: Partial<Settings>;
  /** Whatever the recorder was given as `notes`. */
  notes: unknown;
  frames: Frames;
}

/** Enough of the text to tell what it is: its first line that is not blank, unless that is very long. */
async function readStart(text: Chunks<string>): Promise<string> {
  let start = '';
  while (start.length <= LINE_LIMIT && !start.trimStart().includes('\n')) {
    const next = await text.next();
    if (next.done) break;
    start += next.value;
  }
  return start;
}

async function* oneByOne(frames: RecordedFrame[]): Chunks<RecordedFrame> {
  yield* frames;
}

/**
 * Opens a handfeel recording, an A-Frame motion capture or an IWER capture, gzipped or not. A handfeel recording's
 * frames are read as they are asked for, once, so its length costs no memory. Both this and the loop over `frames`
 * throw a `FormatError` for a bad file.
 */
export async function streamRecording(
  source: RecordingSource,
  { name, onWarning = console.warn, onProgress }: ReadOptions = {},
): Promise<Recording<AsyncIterable<RecordedFrame>>> {
  const reading: Reading = {
    name: name ?? (source as Partial<File> | undefined)?.name ?? 'recording',
    warn: (cause, line) => onWarning(`handfeel: ${placeOf(reading, line)}: ${cause}`),
  };
  const text = readText(readBytes(source, onProgress), reading);
  try {
    const start = await readStart(text);
    const [firstLine] = start.trimStart().split('\n', 1);
    if (new RegExp(`"format"\\s*:\\s*"${RECORDING_FORMAT}"`).test(firstLine)) {
      return await openJsonLines(rejoin([start], text), reading);
    }
    return { settings: {}, notes: undefined, frames: oneByOne(await importCapture(start, text, reading)) };
  } catch (error) {
    await text.return();
    throw error;
  }
}

/** Reads all of a recording into memory, for `createReplay`. It takes what `streamRecording` takes. */
export async function readRecording(source: RecordingSource, options?: ReadOptions): Promise<Recording> {
  const recording = await streamRecording(source, options);
  const frames: RecordedFrame[] = [];
  for await (const frame of recording.frames) frames.push(frame);
  return { ...recording, frames };
}
