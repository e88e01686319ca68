/** A recording's text or bytes: a string, a `File`, a `fetch` body, a Node stream or a buffer. */
export type RecordingSource =
  string | Blob | ArrayBuffer | Uint8Array | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

export type Chunks<Chunk> = AsyncGenerator<Chunk, void>;

const CHUNK = 64 * 1024;

export function* slices(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

// Safari's streams cannot be iterated.
async function* readStream(stream: ReadableStream<Uint8Array>): Chunks<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

function partsOf(source: RecordingSource): Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string> {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return [source];
  if (typeof source === 'object' && source !== null) {
    if ('byteLength' in source) return [new Uint8Array(source)];
    if ('getReader' in source) return readStream(source);
    if (Symbol.asyncIterator in source) return source;
    if ('stream' in source) return readStream(source.stream());
  }
  throw new TypeError(
    'handfeel: a recording is read from its text, its bytes, a Blob or a stream. For a fetch, pass response.body.',
  );
}

/** Any source as small pieces of bytes, so that no later stage holds much at once. */
export async function* readBytes(source: RecordingSource, onProgress?: (bytes: number) => void): Chunks<Uint8Array> {
  const encoder = new TextEncoder();
  let count = 0;
  for await (const part of partsOf(source)) {
    for (const slice of slices(typeof part === 'string' ? encoder.encode(part) : part, CHUNK)) {
      count += slice.length;
      onProgress?.(count);
      yield slice;
    }
  }
}

/** The chunks that were taken to look at, then the rest. */
export async function* rejoin<Chunk>(taken: Chunk[], rest: Chunks<Chunk>): Chunks<Chunk> {
  try {
    yield* taken;
    yield* rest;
  } finally {
    await rest.return();
  }
}

/** The first `count` bytes, and the stream with nothing taken from it. */
export async function peek(bytes: Chunks<Uint8Array>, count: number): Promise<[number[], Chunks<Uint8Array>]> {
  const taken: Uint8Array[] = [];
  const start: number[] = [];
  while (start.length < count) {
    const next = await bytes.next();
    if (next.done) break;
    taken.push(next.value.slice());
    start.push(...next.value.subarray(0, count - start.length));
  }
  return [start, rejoin(taken, bytes)];
}
