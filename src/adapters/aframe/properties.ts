import { Euler, MathUtils, Quaternion } from 'three';
import { describeRange, type SettingRule } from '../../settings/definition.js';

// A-Frame's own parsers read "heavy" as NaN and "no" as true. These leave what they cannot read as it was written, so
// that a message can quote it.

/** One property of a schema. Null stands for one that is not given. */
export interface Property {
  /** Tells A-Frame's inspector which control to show. */
  type: string;
  default: unknown;
  oneOf?: readonly string[];
  parse(value: unknown): unknown;
  stringify?(value: unknown): string;
  equals?(a: unknown, b: unknown): boolean;
  /** What it takes, in words. */
  expected: string;
  accepts(parsed: unknown): boolean;
  /** Turns an accepted value into the library's. */
  convert?(parsed: never): unknown;
}

export type Schema = Record<string, Property>;

type Xyz = { x: number; y: number; z: number };

const isText = (value: unknown): value is string => typeof value === 'string';
const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const parseNumber = (value: unknown): unknown => (isText(value) && !Number.isNaN(+value) ? +value : value);
const parseBoolean = (value: unknown): unknown => (value === 'true' ? true : value === 'false' ? false : value);
const areNumbers = (list: unknown): list is number[] => Array.isArray(list) && list.every(Number.isFinite);

function parseList(value: unknown): unknown {
  if (!isText(value)) return Array.isArray(value) ? [...value] : value;
  const list = value.match(/[^\s,]+/g)?.map(Number);
  return areNumbers(list) ? list : value;
}

function parseXyz(value: unknown): unknown {
  const list = value && typeof value === 'object' && 'x' in value ? toArray(value as Xyz) : parseList(value);
  return areNumbers(list) && list.length === 3 ? { x: list[0], y: list[1], z: list[2] } : value;
}

const toArray = ({ x, y, z }: Xyz): number[] => [x, y, z];

export function stringify(value: unknown): string {
  return value && typeof value === 'object' ? Object.values(value).join(' ') : String(value);
}

export const text = (): Property => ({
  type: 'string',
  default: null,
  parse: (value) => value,
  expected: 'text',
  accepts: isText,
});

export const choice = (choices: readonly string[], initial: string | null = null): Property => ({
  ...text(),
  default: initial,
  oneOf: choices,
  expected: `one of ${choices.join(', ')}`,
  accepts: (value) => choices.includes(value as string),
});

function isSelector(value: unknown): boolean {
  return isText(value) && CSS.supports(`selector(:is(${value}))`);
}

/** Stays text, since what it names may be added later. */
export const selector = (): Property => ({ ...text(), expected: 'a CSS selector, such as #key', accepts: isSelector });

export const boolean = (initial: boolean | null = null): Property => ({
  type: 'boolean',
  default: initial,
  parse: parseBoolean,
  expected: 'true or false',
  accepts: (value) => typeof value === 'boolean',
});

export const number = (expected: string, min = -Infinity, max = Infinity): Property => ({
  type: 'number',
  default: null,
  parse: parseNumber,
  expected,
  accepts: (value) => Number.isFinite(value) && (value as number) >= min && (value as number) <= max,
});

export const positive = (unit: string): Property => number(`a number of ${unit} above 0`, 1e-6);

export const numbers = (expected: string): Property => ({
  ...text(),
  parse: parseList,
  stringify,
  equals: isSameJson,
  expected,
  accepts: areNumbers,
});

export const range = (example: string): Property => ({
  ...numbers(`two numbers with the lower first, such as "${example}"`),
  accepts: (list) => areNumbers(list) && list.length === 2 && list[0] <= list[1],
});

export const vector = (initial: string | null = null): Property => ({
  ...numbers('three numbers, such as "0 1 0"'),
  type: 'vec3',
  default: parseXyz(initial),
  parse: parseXyz,
  accepts: (value) => areNumbers(toArray(value as Xyz)),
  convert: toArray,
});

export const direction = (initial: string): Property => ({
  ...vector(initial),
  expected: 'a direction of three numbers, such as "0 1 0"',
  accepts: (value) => Math.hypot(...toArray(value as Xyz)) > 0,
});

/** As A-Frame's `rotation` is read. */
export const rotation = (): Property => ({
  ...vector(),
  expected: 'three angles in degrees, such as "90 0 0"',
  convert(degrees: Xyz) {
    const [x, y, z] = toArray(degrees).map(MathUtils.degToRad);
    return new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ')).toArray();
  },
});

const toRadians = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(toRadians) : typeof value === 'number' ? MathUtils.degToRad(value) : value;

export const inDegrees = (property: Property): Property => ({ ...property, convert: toRadians });

export const either = (first: Property, second: Property): Property => ({
  ...numbers(`${first.expected}, or ${second.expected}`),
  parse: (value) => second.parse(first.parse(value)),
  accepts: (value) => first.accepts(value) || second.accepts(value),
});

/** Undefined for a setting that an attribute cannot spell. */
export function propertyOf(rule: SettingRule): Property | undefined {
  if (rule.type === 'boolean') return boolean();
  if (rule.type === 'choice') return choice(rule.choices);
  if (rule.type !== 'number') return undefined;
  if (rule.unit !== 'rad') return number(describeRange(rule), rule.min, rule.max);
  const [min, max] = [rule.min, rule.max].map((angle) => Math.trunc(MathUtils.radToDeg(angle)));
  return inDegrees(number(`an angle from ${min} to ${max} degrees`, min, max));
}
