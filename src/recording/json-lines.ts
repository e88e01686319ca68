import { causeOf, checkVersion, quote } from '../parsing/format.js';
import { isRecord } from '../parsing/record.js';
import { storedSettings } from '../settings/file.js';
import { type Settings, settingRules } from '../settings/settings.js';
import { type Chunks, rejoin } from './bytes.js';
import { isCutOff, type Line, readLines } from './lines.js';
import { createFrameReader } from './read-frame.js';
import { placeOf, RECORDING_FORMAT, type Reading, type RecordedFrame, refusal } from './reading.js';
import { createTimeUnitCheck } from './time-unit.js';

function parseLine({ text, number }: Line, reading: Reading): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = causeOf(error).replace(/\p{Cc}+/gu, ' ');
    const remedy = /[[:,]\s*-?(NaN|Infinity)\b/.test(text)
      ? 'Put NaN and Infinity in double quotes.'
      : 'Each line must be one whole JSON object.';
    throw refusal(reading, `this is not valid JSON (${cause}). ${remedy}`, number);
  }
}

// A later handfeel may have more settings, and its recordings should still open.
function knownSettings(settings: unknown, reading: Reading, line: number): Partial<Settings> {
  if (!isRecord(settings)) return storedSettings(settings ?? {}, placeOf(reading, line));
  const isKnown = (name: string) => Object.hasOwn(settingRules, name);
  const unknown = Object.keys(settings).filter((name) => !isKnown(name));
  if (unknown.length > 0)
    reading.warn(`ignored unknown settings: ${unknown.slice(0, 10).map(quote).join(', ')}.`, line);
  const known = Object.entries(settings).filter(([name]) => isKnown(name));
  return storedSettings(Object.fromEntries(known), placeOf(reading, line));
}

async function* readFrames(batches: Chunks<Line[]>, reading: Reading, sparse: boolean): Chunks<RecordedFrame> {
  const readFrame = createFrameReader(reading);
  const timeUnit = sparse ? undefined : createTimeUnitCheck(reading);
  // Forgiven only if nothing follows it.
  let cut: { line: number; error: unknown } | undefined;
  for await (const lines of batches) {
    for (const line of lines) {
      if (cut) throw cut.error;
      let value: unknown;
      try {
        value = parseLine(line, reading);
      } catch (error) {
        if (!isCutOff(line.text)) throw error;
        cut = { line: line.number, error };
        continue;
      }
      if (isRecord(value) && value.format === RECORDING_FORMAT && !('time' in value)) {
        throw refusal(reading, 'a second recording starts here. Keep each in a file of its own.', line.number);
      }
      const frame: RecordedFrame = readFrame(value, line.number);
      const { configure, notes } = value as { configure?: unknown; notes?: unknown };
      if (configure) frame.configure = knownSettings(configure, reading, line.number);
      if (notes !== undefined) frame.notes = notes;
      timeUnit?.add(frame.time, line.number);
      yield frame;
    }
  }
  timeUnit?.end();
  if (cut) reading.warn('the last line is cut off. Everything before it was read.', cut.line);
}

/** Reads the header of handfeel's own format, and leaves the frames to be read one by one. */
export async function openJsonLines(
  text: Chunks<string>,
  reading: Reading,
): Promise<{ settings: Partial<Settings>; notes: unknown; frames: Chunks<RecordedFrame> }> {
  const batches = readLines(text, reading);
  let lines: Line[] = [];
  while (lines.length === 0) {
    const next = await batches.next();
    if (next.done) throw refusal(reading, 'the file is empty.');
    lines = next.value;
  }
  const [first, ...rest] = lines;
  const header = parseLine(first, reading);
  if (!isRecord(header) || header.format !== RECORDING_FORMAT) {
    throw refusal(reading, `the header must be {"format":"${RECORDING_FORMAT}","version":1}.`, first.number);
  }
  checkVersion(header.version, placeOf(reading, first.number));
  return {
    settings: knownSettings(header.settings, reading, first.number),
    notes: header.notes,
    frames: readFrames(rejoin([rest], batches), reading, header.sparse === true),
  };
}
