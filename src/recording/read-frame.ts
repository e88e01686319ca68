import type { InputFrame } from '../input/frame.js';
import { quote } from '../parsing/format.js';
import { isRecord } from '../parsing/record.js';
import { type Field, frameLayout } from './frame-layout.js';
import { type Reading, refusal } from './reading.js';

const NOT_FINITE: unknown[] = ['NaN', 'Infinity', '-Infinity'];
// Drivers overshoot a little. Much more suggests another scale, such as 0 to 255.
const OVERSHOOT = 0.05;

/**
 * Checks parsed lines and drops their unknown fields. A wrong type or length is refused, since no tracker makes one.
 * A wrong value (NaN, a zero quaternion, a leap) is bad tracking, which a replay has to repeat.
 */
export function createFrameReader(reading: Reading): (value: unknown, line: number) => InputFrame {
  const path: string[] = [];
  const warned = new Set<string>();
  // Buttons that were down when last read. For these, null is a lost value and not an absent button.
  const down = new Set<string>();
  let line = 0;

  const fieldName = (): string => (path.length > 0 ? `"${path.join('.')}"` : 'a frame');
  function refuse(wanted: string, found: string): never {
    throw refusal(reading, `${fieldName()} must be ${wanted}, ${found}.`, line);
  }
  function expected(wanted: string, value: unknown): never {
    refuse(wanted, value === undefined ? 'but it is missing' : `not ${quote(value)}`);
  }
  function warnOnce(kind: string, cause: string): void {
    if (!warned.has(kind)) reading.warn(`${fieldName()} ${cause} Later cases are not listed.`, line);
    warned.add(kind);
  }

  function readNumber(value: unknown): number {
    if (typeof value === 'number') return value;
    return NOT_FINITE.includes(value) ? Number(value) : expected('a number', value);
  }

  function readNull(): number {
    warnOnce('null', 'holds null, which is how JSON.stringify writes NaN: read as lost tracking.');
    return Number.NaN;
  }

  function readShare(value: unknown): number | undefined {
    const name = fieldName();
    if (value === null) return down.has(name) ? readNull() : undefined;
    const share = readNumber(value);
    if (share > 0) down.add(name);
    else if (share <= 0) down.delete(name);
    if (typeof value === 'number' && (share < -OVERSHOOT || share > 1 + OVERSHOOT)) {
      warnOnce('range', `is ${share}, but its range is 0 to 1.`);
    }
    return share;
  }

  function readNumbers(list: unknown, length: number): unknown {
    if (!Array.isArray(list) || list.length !== length) expected(`a list of ${length} numbers`, list);
    for (let i = 0; i < length; i++) {
      if (typeof list[i] === 'number') continue;
      if (list[i] === null) list[i] = readNull();
      else if (NOT_FINITE.includes(list[i])) list[i] = Number(list[i]);
      else refuse(`a list of ${length} numbers`, `but it holds ${quote(list[i])}`);
    }
    return list;
  }

  function readObject(value: unknown, fields: [string, Field][]): unknown {
    if (!isRecord(value)) expected('an object', value);
    const known: Record<string, unknown> = {};
    for (const [name, field] of fields) {
      const child = value[name];
      if (!field.required && (child === undefined || (child === null && field.type !== 'share'))) continue;
      path.push(name);
      const result = read(field, child);
      if (result !== undefined) known[name] = result;
      path.pop();
    }
    return known;
  }

  function read(field: Field, value: unknown): unknown {
    switch (field.type) {
      case 'number':
        return readNumber(value);
      case 'share':
        return readShare(value);
      case 'flag':
        return typeof value === 'boolean' ? value : expected('true or false', value);
      case 'names':
        if (!Array.isArray(value)) expected('a list of strings', value);
        for (const name of value)
          if (typeof name !== 'string') refuse('a list of strings', `but it holds ${quote(name)}`);
        return value;
      case 'choice':
        return field.choices.includes(value as string) ? value : expected(`one of ${field.choices.join(', ')}`, value);
      case 'numbers':
        return readNumbers(value, field.length);
      case 'object':
        return readObject(value, field.fields);
    }
  }

  return (value, number) => {
    line = number;
    return read(frameLayout, value) as InputFrame;
  };
}
