import type { Chunks } from './bytes.js';
import { LINE_LIMIT, MEGABYTE, type Reading, refusal } from './reading.js';

export interface Line {
  text: string;
  number: number;
}

// A crash can leave zero bytes after the last write, and DOS tools end a file with Ctrl-Z.
const isPadding = (code: number): boolean => code === 0 || code === 0x1a;

/** `text` without the white space and padding around it. */
export function trimPadding(text: string): string {
  const trimmed = text.trim();
  let end = trimmed.length;
  while (end > 0 && isPadding(trimmed.charCodeAt(end - 1))) end--;
  return trimmed.slice(0, end).trimEnd();
}

/** The lines that are not blank, a chunk's worth at a time. */
export async function* readLines(chunks: Chunks<string>, reading: Reading): Chunks<Line[]> {
  let unfinished = '';
  let number = 1;
  const checkLength = (): void => {
    if (unfinished.length <= LINE_LIMIT) return;
    const cause = `the line is longer than the limit of ${LINE_LIMIT / MEGABYTE} MB. Put one frame on each line.`;
    throw refusal(reading, cause, number, 'too-large');
  };
  for await (const chunk of chunks) {
    const lines: Line[] = [];
    let from = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', from)) {
      if (end > from || unfinished) {
        unfinished += chunk.slice(from, end);
        checkLength();
        const text = trimPadding(unfinished);
        if (text) lines.push({ text, number });
        unfinished = '';
      }
      from = end + 1;
      number++;
    }
    yield lines;
    unfinished += chunk.slice(from);
    checkLength();
  }
  const text = trimPadding(unfinished);
  if (text) yield [{ text, number }];
}

/** Whether `text` opens a JSON object and stops before closing it, as a line cut off by a crash does. */
export function isCutOff(text: string): boolean {
  if (text[0] !== '{') return false;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '"') inString = !inString;
    else if (!inString && text[at] === '{') depth++;
    else if (!inString && text[at] === '}' && --depth === 0) return false;
  }
  return true;
}
