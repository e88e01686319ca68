import type { Vec3 } from '../index.js';

// Each check names the behavior, as `owner`, and the option that is wrong.

// Far past any real length or number of turns, and small enough for the core to take.
export const LARGEST = 1e6;

export function refuse(owner: string, remedy: string): never {
  throw new TypeError(`handfeel: ${owner}(): ${remedy}.`);
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) <= LARGEST;

/** Refuses anything but an object whose options are all among `names`. */
export function checkOptions(owner: string, options: unknown, names: readonly string[], name = 'the options'): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    refuse(owner, `${name} must be an object with any of ${names.join(', ')}`);
  }
  const unknown = Object.keys(options).find((key) => !names.includes(key));
  if (unknown !== undefined) refuse(owner, `there is no option ${JSON.stringify(unknown)}. Use ${names.join(', ')}`);
}

/** A copy of length 1. */
export function checkAxis(owner: string, axis: unknown, name = 'axis'): Vec3 {
  if (!Array.isArray(axis) || axis.length !== 3 || ![...axis].every(isNumber)) {
    refuse(owner, `${name} must be three finite numbers, such as [0, 1, 0]`);
  }
  const length = Math.hypot(...axis);
  if (length < 1 / LARGEST) refuse(owner, `${name} is zero. Give it a direction, such as [0, 1, 0]`);
  return [axis[0] / length, axis[1] / length, axis[2] / length];
}

/** A frozen copy. Its ends may be the same, and either may be infinite on its own side. */
export function checkRange(owner: string, range: unknown, name = 'range'): readonly [number, number] {
  const [min, max] = Array.isArray(range) && range.length === 2 ? range : [];
  if (!(isNumber(min) || min === -Infinity) || !(isNumber(max) || max === Infinity)) {
    refuse(owner, `${name} must be two numbers, as in [min, max]`);
  }
  if (min > max) refuse(owner, `${name} [${min}, ${max}] is reversed. Put the lower number first`);
  return Object.freeze([min, max] as const);
}

/** A finite number, which must be greater than `above` if that is given. */
export function checkNumber(owner: string, value: unknown, name: string, above = -Infinity): number {
  if (!isNumber(value) || value <= above) {
    refuse(owner, `${name} must be a finite number${above > -Infinity ? ` above ${above}` : ''}`);
  }
  return value;
}

export function checkBoolean(owner: string, value: unknown, name: string): boolean {
  return typeof value === 'boolean' ? value : refuse(owner, `${name} must be true or false`);
}
