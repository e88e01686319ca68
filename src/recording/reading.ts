import type { InputFrame } from '../input/frame.js';
import { FormatError } from '../parsing/format.js';
import type { Settings } from '../settings/settings.js';

export const RECORDING_FORMAT = 'handfeel-recording';

export const MEGABYTE = 1024 * 1024;
/** Characters in one line of a recording. A frame with two tracked hands takes about 9,000. */
export const LINE_LIMIT = 1 * MEGABYTE;
/** Characters in another tool's capture, which has to be held in memory whole. */
export const IMPORT_LIMIT = 64 * MEGABYTE;

export interface RecordedFrame extends InputFrame {
  /** Settings that were changed just before this frame. Pass them to `configure`. */
  configure?: Partial<Settings>;
  /** The app's own data for this frame. */
  notes?: unknown;
}

/** The file being read, for messages. */
export interface Reading {
  name: string;
  /** Reports something that was worked around. */
  warn(cause: string, line?: number): void;
}

export const placeOf = ({ name }: Pick<Reading, 'name'>, line?: number): string =>
  line === undefined ? name : `${name}, line ${line}`;

export const refusal = (reading: Reading, cause: string, line?: number, reason?: FormatError['reason']): FormatError =>
  new FormatError(`${placeOf(reading, line)}: ${cause}`, reason);
