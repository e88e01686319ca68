import { type Chunks, slices } from './bytes.js';
import { MEGABYTE, type Reading, refusal } from './reading.js';

// Real recordings shrink 3 to 30 times. Small files are let through whatever their ratio.
const LARGEST_RATIO = 250;
const ALWAYS_ALLOWED = 16 * MEGABYTE;
// A decompressor expands each piece in one go, by up to 1,032 times.
const PIECE = 16 * 1024;

/** Unpacks gzip. A stream that was cut off gives what it holds, with a warning. */
export async function* gunzip(packed: Chunks<Uint8Array>, reading: Reading): Chunks<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const reader = readable.getReader();
  const writer = writable.getWriter();
  const ready: Uint8Array[] = [];
  let read = 0;
  let unpacked = 0;
  let failure: { code?: string } | undefined;

  // Output is collected as it appears, because a stream that fails discards whatever is still queued in it.
  const collecting = (async () => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      ready.push(next.value);
      unpacked += next.value.length;
    }
  })().catch((error) => {
    failure = error ?? {};
  });
  const damaged = () => refusal(reading, 'the gzip data is damaged. Copy or compress the file again.');

  try {
    for await (const chunk of packed) {
      for (const piece of slices(chunk, PIECE)) {
        read += piece.length;
        await writer.write(piece.slice()).catch(() => collecting);
        if (failure) throw damaged();
        if (unpacked > ALWAYS_ALLOWED && unpacked > read * LARGEST_RATIO) {
          const cause = `it unpacks to over ${LARGEST_RATIO} times its size, which is the limit for gzip.`;
          throw refusal(reading, `${cause} If it really is a recording, unpack it first.`, undefined, 'too-large');
        }
        yield* ready.splice(0);
      }
    }
    await writer.close().catch(() => {});
    await collecting;
    // Node reports damage in the last piece only now.
    if (failure?.code === 'Z_DATA_ERROR') throw damaged();
    if (failure) reading.warn('the gzip data is cut off. Everything before the cut was read.');
    yield* ready.splice(0);
  } finally {
    await reader.cancel().catch(() => {});
  }
}
