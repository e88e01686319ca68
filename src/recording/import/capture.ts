import type { InputFrame } from '../../input/frame.js';
import { parseDocument, quote } from '../../parsing/format.js';
import { isRecord } from '../../parsing/record.js';
import { SETTINGS_FORMAT } from '../../settings/file.js';
import type { Chunks } from '../bytes.js';
import { trimPadding } from '../lines.js';
import { IMPORT_LIMIT, MEGABYTE, RECORDING_FORMAT, type Reading, refusal } from '../reading.js';
import { importAFrame, isAFrameCapture } from './aframe.js';
import { importIwer, isIwerCapture } from './iwer.js';

const HEADER = `{"format":"${RECORDING_FORMAT}","version":1}`;

/** Says what a JSON value is, where it is something that people mistake for a recording. */
function explain(value: unknown): string {
  const fields = isRecord(value) ? value : {};
  if ('hands' in fields && 'pointables' in fields)
    return 'It holds Leap Motion frames, which only handfeel/leap reads.';
  if (fields.format === SETTINGS_FORMAT) return 'It is a settings file.';
  if (fields.format === RECORDING_FORMAT) return `The header must be on one line, as ${HEADER}, then one frame a line.`;
  if ('format' in fields) return `Its "format" is ${quote(fields.format)}, not "${RECORDING_FORMAT}".`;
  if ('velocity' in fields) return 'It lists releases, and a recording lists the frames behind them.';
  if ('time' in fields) return `It starts with a frame: put ${HEADER} on a line above it.`;
  return `It should start with ${HEADER}, or be an A-Frame motion capture or an IWER capture.`;
}

function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads another tool's capture, recognised by its content. `start` has been taken from `rest` already. */
export async function importCapture(start: string, rest: Chunks<string>, reading: Reading): Promise<InputFrame[]> {
  const content = start.trimStart();
  const line = start.slice(0, start.length - content.length).split('\n').length;
  const notARecording = (value?: unknown) => refusal(reading, `this is not a recording. ${explain(value)}`, line);
  const isCapture = (value: unknown) => isIwerCapture(value) || isAFrameCapture(value);

  // Whatever the start gives away is refused without reading on.
  if (content === '') throw refusal(reading, 'the file is empty, so it is not a recording.', 1);
  if (!/^(\{|\[\s*\{\s*"(position|rotation|timestamp)")/.test(content)) throw notARecording();
  const firstLine = parseOrNothing(content.split('\n', 1)[0]);
  if (firstLine !== undefined && !isCapture(firstLine)) throw notARecording(firstLine);
  if (/^\{\s*"format"\s*:\s*"handfeel-recording"/.test(content)) throw notARecording({ format: RECORDING_FORMAT });

  let text = start;
  for await (const chunk of rest) {
    text += chunk;
    if (text.length <= IMPORT_LIMIT) continue;
    const cause = `it has no handfeel header, and is over the limit of ${IMPORT_LIMIT / MEGABYTE} MB for imports.`;
    throw refusal(reading, `${cause} Split the capture into shorter ones.`, undefined, 'too-large');
  }
  // Blank lines at the start are kept, so that an error's line number is the file's.
  const capture = parseDocument('\n'.repeat(line - 1) + trimPadding(text), reading.name);
  if (isIwerCapture(capture)) return importIwer(capture, reading);
  if (isAFrameCapture(capture)) return importAFrame(capture, reading);
  throw notARecording(capture);
}
