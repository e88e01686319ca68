import { FINGER_NAMES } from '../../hand/joints.js';
import { isQuat, isVec3 } from '../../math/valid.js';
import { causeOf, checkVersion, FORMAT_VERSION, FormatError, parseDocument, quote } from '../../parsing/format.js';
import { isRecord } from '../../parsing/record.js';
import type { GripPoint } from '../handles.js';
import { markRightHanded } from './right-handed.js';

const GRIPS_FORMAT = 'handfeel-grips';
const MOST_CHARACTERS = 1_000_000;
const MOST_GRIPS = 256;
const LONGEST_NAME = 200;

const isCurl = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1;
const isCurls = (value: unknown): boolean => Array.isArray(value) && value.length === 3 && value.every(isCurl);
const isFinger = ([name, curl]: [string, unknown]): boolean =>
  FINGER_NAMES.some((known) => known === name) && (curl === undefined || isCurl(curl) || isCurls(curl));

/** For each field: its test, and what it should be. */
const FIELDS: Record<keyof GripPoint, [(value: unknown) => boolean, string]> = {
  name: [(value) => typeof value === 'string' && value.length <= LONGEST_NAME, 'text of at most 200 characters'],
  position: [(value) => Array.isArray(value) && isVec3(value), '[x, y, z] in metres'],
  orientation: [(value) => Array.isArray(value) && isQuat(value), 'a rotation [x, y, z, w]'],
  end: [(value) => Array.isArray(value) && isVec3(value), '[x, y, z] in metres'],
  aims: [(value) => typeof value === 'boolean', 'true or false'],
  hand: [(value) => value === 'left' || value === 'right', '"left" or "right"'],
  fingers: [
    (value) => isRecord(value) && Object.entries(value).every(isFinger),
    'an object that gives thumb, index, middle, ring or little a curl from 0 to 1, or a list of three',
  ],
};

function checkGrip(grip: unknown, place: string): void {
  if (!isRecord(grip)) throw new FormatError(`${place} must be an object with a "position", not ${quote(grip)}.`);
  // Later versions add fields without changing the format's version, so an unknown name may be one of those.
  const unknown = Object.keys(grip).find((field) => grip[field] !== undefined && !Object.hasOwn(FIELDS, field));
  if (unknown !== undefined) {
    const remedy = 'If a later handfeel saved it, update handfeel to read it. Otherwise correct or remove that name';
    throw new FormatError(`${place}: unknown field ${quote(unknown)}. ${remedy}.`, 'newer');
  }
  for (const [field, [isValid, wanted]] of Object.entries(FIELDS)) {
    if ((grip[field] === undefined && field !== 'position') || isValid(grip[field])) continue;
    throw new FormatError(`${place}: "${field}" must be ${wanted}.`);
  }
}

function checkGrips(grips: unknown, place: string): GripPoint[] {
  if (!Array.isArray(grips)) throw new FormatError(`${place}: "gripPoints" must be a list, not ${quote(grips)}.`);
  if (grips.length > MOST_GRIPS) {
    const cause = `there are ${grips.length} grip points, and the limit is ${MOST_GRIPS}`;
    throw new FormatError(`${place}: ${cause}. Keep each object's in a file of its own.`, 'too-large');
  }
  for (const [index, grip] of grips.entries()) checkGrip(grip, `${place}, grip point ${index + 1}`);
  return grips;
}

/** The text of a grips file, which `parseGrips` reads. */
export function stringifyGrips(gripPoints: readonly GripPoint[]): string {
  try {
    checkGrips(gripPoints, 'stringifyGrips()');
  } catch (error) {
    throw new TypeError(`handfeel: ${causeOf(error)}`);
  }
  const lines = gripPoints.map((point) => `\n    ${JSON.stringify(point)}`);
  return `{\n  "format": "${GRIPS_FORMAT}",\n  "version": ${FORMAT_VERSION},\n  "gripPoints": [${lines}\n  ]\n}\n`;
}

/**
 * Reads a grips file, whose coordinates are right-handed. Throws a `FormatError`, whose `reason` tells a corrupt file
 * from a newer or an oversized one. `name` is what its message calls the file.
 */
export function parseGrips(json: string, { name = 'grips file' }: { name?: string } = {}): GripPoint[] {
  if (typeof json !== 'string') {
    throw new TypeError("handfeel: parseGrips() takes the file's text, as from `await response.text()`.");
  }
  if (json.length > MOST_CHARACTERS) {
    throw new FormatError(`${name}: this is over 1 MB, which no grips file is. Choose another file.`, 'too-large');
  }
  if (json.includes('\0')) throw new FormatError(`${name}: this is not UTF-8 text. Save it as UTF-8.`);
  const file = parseDocument(json.replace(/^\uFEFF+/, ''), name);
  if (!isRecord(file) || file.format !== GRIPS_FORMAT) {
    const found = isRecord(file) ? `its "format" is ${quote(file.format)}` : `it is ${quote(file)}`;
    throw new FormatError(`${name}: a grips file has "format": "${GRIPS_FORMAT}", but ${found}.`);
  }
  checkVersion(file.version, name);
  return checkGrips(file.gripPoints, name).map(markRightHanded);
}
