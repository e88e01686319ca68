import { MEGABYTE } from '../recording/reading.js';
import type { OpenFile } from './files.js';
import { printable } from './messages.js';

// A file counts as long by its work and not by the clock, so that the same file always prints the same.
const LONG_BYTES = 8 * MEGABYTE;
const LONG_FRAMES = 20_000;

interface Progress {
  update(bytes: number, frames: number): void;
  /** Wipes the line from a terminal, before anything else is printed. */
  clear(): void;
}

/** Shows on standard error how much of a long file has been read: in place on a terminal, and in tenths in a log. */
export function createProgress({ name, size }: OpenFile): Progress {
  const { stderr } = process;
  const stride = size > 0 ? size / (stderr.isTTY ? 100 : 10) : LONG_BYTES;
  let strides = 0;
  let onScreen = false;

  function clear(): void {
    if (onScreen) stderr.write('\r\x1b[K');
    onScreen = false;
  }

  return {
    clear,
    update(bytes, frames) {
      if ((bytes < LONG_BYTES && frames < LONG_FRAMES) || bytes < (strides + 1) * stride) return;
      strides = Math.floor(bytes / stride);
      const amount = size > 0 ? `${Math.floor((100 * bytes) / size)}%` : `${Math.floor(bytes / MEGABYTE)} MB`;
      const line = `Read ${amount} of ${printable(name)}`;
      clear();
      onScreen = stderr.isTTY;
      stderr.write(onScreen ? line.slice(0, (stderr.columns || 80) - 1) : `${line}\n`);
    },
  };
}
