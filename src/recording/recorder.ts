import type { InputFrame } from '../input/frame.js';
import { FORMAT_VERSION } from '../parsing/format.js';
import { storableSettings } from '../settings/file.js';
import type { Settings } from '../settings/settings.js';
import { LINE_LIMIT, MEGABYTE, RECORDING_FORMAT } from './reading.js';
import { writeFrame } from './write-frame.js';

export interface RecorderOptions {
  /** The settings in use, such as `interaction.settings`, so that a replay can use the same. */
  settings?: Partial<Settings>;
  /** Any JSON value, kept in the header. */
  notes?: unknown;
}

export interface Recorder {
  /** May be replaced until the recording is saved, such as with the result of a trial. */
  notes: unknown;
  /** How many frames have been added. */
  readonly frameCount: number;
  /** Copies the frame exactly, bad tracking included. Its `notes` may be any JSON value, such as a button's click. */
  add(frame: InputFrame & { notes?: unknown }): void;
  /** Notes that these settings apply from the next frame on. */
  configure(settings: Partial<Settings>): void;
  /** The recording so far. */
  text(): string;
  /** The same for a download, and not limited by the longest string. */
  blob(): Blob;
  /** The text since the last call, which is then forgotten. Appended to one file, the pieces make the recording. */
  drain(): string;
}

function endLine(text: string): string {
  if (text.length <= LINE_LIMIT) return `${text}\n`;
  throw new RangeError(`handfeel: a recording's notes must fit in ${LINE_LIMIT / MEGABYTE} MB. Shorten them.`);
}

/** Keeps input frames in the recording format. */
export function createRecorder({ settings, notes }: RecorderOptions = {}): Recorder {
  const stored = settings && storableSettings(settings);
  let lines: string[] = [];
  let frameCount = 0;
  let drained = false;
  let changed: Partial<Settings> | undefined;

  function header(): string {
    const fields = { format: RECORDING_FORMAT, version: FORMAT_VERSION, settings: stored, notes: recorder.notes };
    return endLine(JSON.stringify(fields));
  }

  const recorder: Recorder = {
    notes,
    get frameCount() {
      return frameCount;
    },
    add(frame) {
      const line = writeFrame(frame);
      if (line === undefined) throw new TypeError('handfeel: a recorder needs an InputFrame, such as { time, right }.');
      const more = JSON.stringify({ configure: changed, notes: frame.notes });
      lines.push(endLine(more === '{}' ? line : `${line.slice(0, -1)},${more.slice(1)}`));
      changed = undefined;
      frameCount++;
    },
    configure(settings) {
      changed = { ...changed, ...storableSettings(settings) };
    },
    text: () => header() + lines.join(''),
    blob: () => new Blob([header(), ...lines], { type: 'application/jsonl' }),
    drain() {
      const text = drained ? lines.join('') : recorder.text();
      drained = true;
      lines = [];
      return text;
    },
  };
  // Notes that cannot be saved are better refused before the session than after it.
  header();
  return recorder;
}
