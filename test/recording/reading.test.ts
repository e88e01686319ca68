import { Readable } from 'node:stream';
import { constants, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { FormatError, type RecordingSource, streamRecording } from 'handfeel/recording';
import { describe, expect, test } from 'vitest';
import { HEADER, read, record, twoThrows } from './session.js';

const MEGABYTE = 1024 * 1024;
const frames = twoThrows().slice(0, 30);
const header = { settings: { boost: 1.5 }, notes: 'Zoë 🎾' };
const clean = record(frames, header);
const bytes = Buffer.from(clean);
const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le');
const hand = '"position":[0,1,0],"orientation":[0,0,0,1]';

async function* inPieces(whole: Uint8Array, size: number) {
  for (let at = 0; at < whole.length; at += size) yield whole.subarray(at, at + size);
}

/** A source with no end, which counts what is taken from it and whether it was closed. */
function endless(start: string, piece: (index: number) => string) {
  const source = {
    taken: 0,
    closed: false,
    async *[Symbol.asyncIterator]() {
      try {
        yield start;
        for (let index = 0; ; index++) {
          const text = piece(index);
          source.taken += text.length;
          yield text;
        }
      } finally {
        source.closed = true;
      }
    },
  };
  return source;
}

describe('the same recording, however it was saved', () => {
  test.each<[string, () => RecordingSource]>([
    ['as text', () => clean],
    ['as an ArrayBuffer', () => new Uint8Array(bytes).buffer],
    ['as a Blob', () => new Blob([clean])],
    ['as a web stream', () => new Blob([clean]).stream()],
    ['as a Node stream', () => Readable.from([bytes])],
    ['with a byte order mark', () => Buffer.from(`\uFEFF${clean}`)],
    ['with CRLF', () => clean.replaceAll('\n', '\r\n')],
    ['with bare CR', () => clean.replaceAll('\n', '\r')],
    ['with blank lines', () => `\n \n${clean.replaceAll('\n', '\n\t\n\n')}`],
    ['with no last line feed', () => clean.trimEnd()],
    ['with zero bytes after it', () => `${clean}\0\0\0`],
    ['in UTF-16 LE', () => utf16],
    ['in UTF-16 BE', () => Buffer.from(utf16).swap16()],
    ['in UTF-16 with no mark', () => utf16.subarray(2)],
    ['gzipped', () => gzipSync(bytes)],
    ['gzipped in UTF-16', () => gzipSync(utf16)],
    ['gzipped in two parts', () => Buffer.concat([gzipSync(bytes.subarray(0, 999)), gzipSync(bytes.subarray(999))])],
    ['with unknown fields', () => clean.replace(/\{"(format|time|position)"/g, '{"extra":{"a":[1]},"$1"')],
  ])('%s', async (_, source) => {
    expect(await read(source())).toEqual({ ...header, frames, warnings: [] });
  });

  test('in pieces of any size', async () => {
    const encodings = [Buffer.from(clean.replaceAll('\n', '\r\n')), utf16, gzipSync(utf16)];
    const property = fc.asyncProperty(
      fc.constantFrom(...encodings),
      fc.integer({ min: 1, max: 700 }),
      async (whole, size) => {
        expect(await read(inPieces(whole, size))).toEqual({ ...header, frames, warnings: [] });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('a recording cut off by a crash', () => {
  test('gives every whole line, with a warning, wherever the cut falls', async () => {
    const cuts = fc.integer({ min: clean.indexOf('\n') + 1, max: clean.length });
    const property = fc.asyncProperty(cuts, async (cut) => {
      const whole = clean.slice(0, cut + 1).split('\n').length - 2;
      const midLine = clean[cut] !== '\n' && clean[cut - 1] !== '\n';
      const result = await read(clean.slice(0, cut));
      expect(result.frames).toEqual(frames.slice(0, whole));
      expect(result.warnings).toEqual(
        midLine ? [expect.stringContaining(`line ${whole + 2}: the last line is cut off`)] : [],
      );
    });
    await fc.assert(property, { seed: 1 });
  });

  test('gives what its gzip stream holds', async () => {
    const result = await read(gzipSync(clean.slice(0, -20), { finishFlush: constants.Z_SYNC_FLUSH }));
    expect(result.frames).toEqual(frames.slice(0, -1));
    expect(result.warnings.join()).toMatch(/gzip data is cut off.*last line is cut off/);
  });
});

describe('a bad file is refused by name, line and cause', () => {
  const timed = (step: number, count: number) =>
    Array.from({ length: count }, (_, i) => `{"time":${i * step}}`).join('\n');

  test.each([
    ['an empty file', '', 'line 1: the file is empty'],
    ['prose', '\n\nDear diary', 'line 3: this is not a recording'],
    ['other JSON', '{"name":"handfeel"}', 'line 1: this is not a recording'],
    ['a list of releases', '[{"file":"a"}]', 'line 1: this is not a recording'],
    ['a release a line', '{"time":1,"velocity":[0,0,1]}', 'line 1: this is not a recording. It lists releases'],
    ['a settings file', '{"format":"handfeel-settings"}', 'line 1: this is not a recording. It is a settings file'],
    ['frames with no header', '{"time":0}\n{"time":1}', 'line 1: this is not a recording. It starts with a frame'],
    ['a header with no version', '{"format":"handfeel-recording"}', 'line 1: "version" must be the number 1'],
    [
      'a setting out of range',
      HEADER.replace('}', ',"settings":{"boost":9}}'),
      'line 1: setting "boost" must be a number from 0.5 to 3',
    ],
    ['a cut line in the middle', `${HEADER}\n{"time":0\n{"time":1}`, 'line 2: this is not valid JSON'],
    ['a last line that is wrong, not cut', `${HEADER}\n{"time":0,}`, 'line 2: this is not valid JSON'],
    ['a frame with no time', `${HEADER}\r\n\r\n{}`, 'line 3: "time" must be a number, but it is missing'],
    ['a frame that is a list', `${HEADER}\n[1]`, 'line 2: a frame must be an object'],
    [
      'a short position',
      `${HEADER}\n{"time":0,"left":{"position":[0,1]}}`,
      'line 2: "left.position" must be a list of 3 numbers',
    ],
    [
      'a trigger in words',
      `${HEADER}\n{"time":0,"left":{${hand},"trigger":"on"}}`,
      'line 2: "left.trigger" must be a number, not "on"',
    ],
    [
      'an unknown source',
      `${HEADER}\n{"time":0,"left":{${hand},"source":"foot"}}`,
      'line 2: "left.source" must be one of',
    ],
    ['two recordings in one file', `${HEADER}\n{"time":0}\n${HEADER}`, 'line 3: a second recording starts here'],
    [
      'milliseconds at 90 Hz',
      `${HEADER}\n${timed(11.1, 900)}`,
      'line 3: times must be seconds, but steps of 11.1 look like milliseconds',
    ],
    ['three frames of milliseconds', `${HEADER}\n${timed(4.2, 3)}`, 'line 3: times must be seconds'],
  ])('%s', async (_, text, message) => {
    const error = await read(text).catch((error) => error);
    expect(error).toBeInstanceOf(FormatError);
    expect(error).toMatchObject({ reason: 'corrupt', message: expect.stringContaining(`take.jsonl, ${message}`) });
  });

  test('a newer version is told apart from damage', async () => {
    await expect(read(HEADER.replace('1', '2'))).rejects.toMatchObject({
      reason: 'newer',
      message: expect.stringMatching(/line 1: .*version 2.*Update handfeel/),
    });
  });

  test('a bare NaN, as Python writes it, is told how to be spelt', async () => {
    await expect(read(`${HEADER}\n{"time": NaN}`)).rejects.toThrow(/line 2: .*Put NaN and Infinity in double quotes/);
  });

  test.each([0, -0.01])('a clock that steps by %d is warned of, and one that starts again is not', async (step) => {
    const { warnings } = await read(`${HEADER}\n${timed(step, 9)}`);
    expect(warnings).toEqual([expect.stringContaining('line 3: most frames are no later than the one before')]);
    expect((await read(`${HEADER}\n${timed(0.01, 9)}\n${timed(0.01, 9)}`)).warnings).toEqual([]);
  });

  test('damaged gzip', async () => {
    await expect(read(gzipSync(bytes).fill(0xff, 10, 60))).rejects.toThrow('take.jsonl: the gzip data is damaged');
  });

  test('long pauses, and frames declared sparse, are not taken for milliseconds', async () => {
    const times = Array.from({ length: 40 }, (_, i) => ({ time: i / 90 + 11 * Math.floor(i / 4) }));
    expect((await read(record(times))).frames).toEqual(times);
    expect((await read(`${HEADER.replace('}', ',"sparse":true}')}\n${timed(10, 9)}`)).frames).toHaveLength(9);
  });

  test('any damage gives a recording or a FormatError, never another error', async () => {
    const edits = fc.array(fc.tuple(fc.nat(1500), fc.constantFrom(...Buffer.from('{}[]",:\n0-e\\\0é'))), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(edits, async (changes) => {
      const damaged = Buffer.from(bytes);
      for (const [at, byte] of changes) damaged[at] = byte;
      const outcome = await read(damaged).catch((error) => error);
      expect(outcome instanceof FormatError || Array.isArray(outcome.frames)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('null is a lost value for a button that is down, and otherwise no button', async () => {
  const lines = [null, 1, null, null, 0, null].map(
    (value, i) => `{"time":${i / 90},"left":{${hand},"trigger":${value}}}`,
  );
  const { frames, warnings } = await read([HEADER, ...lines].join('\n'));
  expect(frames.map(({ left }) => left?.trigger)).toEqual([undefined, 1, NaN, NaN, 0, undefined]);
  expect(warnings).toEqual([expect.stringContaining('line 4: "left.trigger" holds null')]);
});

test('settings that a later version may add are left out, with a warning', async () => {
  const { settings, warnings } = await read(HEADER.replace('}', ',"settings":{"boost":2,"wind":1}}'));
  expect(settings).toEqual({ boost: 2 });
  expect(warnings).toEqual([expect.stringContaining('ignored unknown settings: "wind"')]);
});

describe('streaming and limits', () => {
  test('frames are read only as they are asked for, and leaving closes the source', async () => {
    const source = endless(`${HEADER}\n`, (index) => `{"time":${index / 90}}\n`);
    for await (const frame of (await streamRecording(source)).frames) if (frame.time >= 10) break;
    expect(source.taken).toBeLessThan(902 * 30);
    expect(source.closed).toBe(true);
  });

  test.each([
    ['a line', `${HEADER}\n{"time":0,"x":"`, 'line 2: the line is longer than the limit of 1 MB', 1],
    ['an imported capture', '{"camera":{"poses":"', 'over the limit of 64 MB for imports', 64],
  ])('%s past its limit is refused without reading on', async (_, start, message, megabytes) => {
    const source = endless(start, () => 'x'.repeat(60_000));
    await expect(read(source)).rejects.toMatchObject({
      reason: 'too-large',
      message: expect.stringContaining(message),
    });
    expect(source.taken).toBeLessThan((megabytes + 0.1) * MEGABYTE);
    expect(source.closed).toBe(true);
  });

  test('gzip that unpacks far beyond any recording is refused early', async () => {
    const blank = gzipSync(Buffer.alloc(8 * MEGABYTE, '\n'));
    let taken = 0;
    async function* bomb() {
      for (yield gzipSync(`${HEADER}\n`); ; taken++) yield blank;
    }
    await expect(read(bomb())).rejects.toMatchObject({
      reason: 'too-large',
      message: expect.stringContaining('unpack it first'),
    });
    expect(taken).toBeLessThan(5);
  });
});
