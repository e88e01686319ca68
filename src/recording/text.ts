import { type Chunks, peek } from './bytes.js';
import { gunzip } from './gzip.js';
import type { Reading } from './reading.js';

// JSON begins with an ASCII character, so UTF-16 shows by its zero byte even with no byte order mark.
function encodingOf([first, second]: number[]): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

/** Bytes as text, whether or not they are gzipped, in UTF-8 or UTF-16. Every line ends in a plain line feed. */
export async function* readText(source: Chunks<Uint8Array>, reading: Reading): Chunks<string> {
  let [start, bytes] = await peek(source, 2);
  if (start[0] === 0x1f && start[1] === 0x8b) [start, bytes] = await peek(gunzip(bytes, reading), 2);
  const decoder = new TextDecoder(encodingOf(start));
  let afterReturn = false;
  for await (const chunk of bytes) {
    const text = decoder.decode(chunk, { stream: true });
    if (text === '') continue;
    yield (afterReturn && text[0] === '\n' ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
  }
}
