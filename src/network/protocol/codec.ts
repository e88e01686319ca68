import { quat } from 'gl-matrix';
import type { Quat } from '../../index.js';

/** A place in a packet. */
export interface Cursor {
  readonly view: DataView;
  at: number;
}

/** How one value is written and read. Writing brings a number into range, and reading throws for anything outside it. */
export interface Codec<Value> {
  write(cursor: Cursor, value: Value): void;
  read(cursor: Cursor): Value;
}

export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;
type Fields = Record<string, Codec<unknown>>;
type ValuesOf<Of> = { [Name in keyof Of]: ValueOf<Of[Name]> };
type Variant<Kinds> = { [Type in keyof Kinds]: { type: Type } & ValuesOf<Kinds[Type]> }[keyof Kinds];

const SIZES = { Int8: 1, Uint8: 1, Int16: 2, Uint16: 2, Uint32: 4, Float32: 4, Float64: 8 };

function fail(problem: string): never {
  throw new RangeError(problem);
}

/** Moves on by `size` bytes, and returns where they begin. */
function advance(cursor: Cursor, size: number): number {
  cursor.at += size;
  return cursor.at > cursor.view.byteLength ? fail('it ends too soon') : cursor.at - size;
}

/** A number from `min` to `max`. With `steps`, it is rounded to that many for each unit. */
export function number(type: keyof typeof SIZES, min: number, max: number, steps?: number): Codec<number> {
  const [get, set, size] = [`get${type}`, `set${type}`, SIZES[type]] as const;
  return {
    write(cursor, value) {
      const clamped = Math.min(max, Math.max(min, value || 0));
      cursor.view[set](advance(cursor, size), steps ? Math.round(clamped * steps) : clamped);
    },
    read(cursor) {
      const value = cursor.view[get](advance(cursor, size)) / (steps ?? 1);
      return value >= min && value <= max ? value : fail('a number is not finite, or out of range');
    },
  };
}

/** A value that travels as another. */
const convert = <Value, Sent>(sent: Codec<Sent>, to: (value: Value) => Sent, from: (sent: Sent) => Value) =>
  ({
    write: (cursor, value) => sent.write(cursor, to(value)),
    read: (cursor) => from(sent.read(cursor)),
  }) as Codec<Value>;

export const choice = <const Choice>(choices: readonly Choice[]): Codec<Choice> =>
  convert(
    number('Uint8', 0, choices.length - 1),
    (value: Choice) => choices.indexOf(value),
    (index) => choices[index],
  );

export const flag: Codec<boolean> = choice([false, true]);

export const optional = <Value>(codec: Codec<Value>): Codec<Value | undefined> => ({
  write(cursor, value) {
    flag.write(cursor, value !== undefined);
    if (value !== undefined) codec.write(cursor, value);
  },
  read: (cursor) => (flag.read(cursor) ? codec.read(cursor) : undefined),
});

/** Exactly `length` items. */
export const tuple = <Item>(item: Codec<Item>, length: number): Codec<Item[]> => ({
  write(cursor, items) {
    for (let i = 0; i < length; i++) item.write(cursor, items[i]);
  },
  read(cursor) {
    const items: Item[] = [];
    for (let i = 0; i < length; i++) items.push(item.read(cursor));
    return items;
  },
});

/** At most `most` items. */
export function list<Item>(item: Codec<Item>, most: number): Codec<Item[]> {
  const length = number('Uint8', 0, most);
  return {
    write(cursor, items) {
      length.write(cursor, items.length);
      for (const each of items) item.write(cursor, each);
    },
    read: (cursor) => tuple(item, length.read(cursor)).read(cursor),
  };
}

export function struct<Of extends Fields>(fields: Of): Codec<ValuesOf<Of>> {
  const entries = Object.entries(fields);
  return {
    write(cursor, value) {
      for (const [name, codec] of entries) codec.write(cursor, value[name]);
    },
    read(cursor) {
      const value: Record<string, unknown> = {};
      for (const [name, codec] of entries) value[name] = codec.read(cursor);
      return value as ValuesOf<Of>;
    },
  };
}

/** One of several structs, told apart by `type`. */
export function variant<Kinds extends Record<string, Fields>>(kinds: Kinds): Codec<Variant<Kinds>> {
  const types = choice(Object.keys(kinds));
  const bodies = Object.fromEntries(Object.entries(kinds).map(([type, fields]) => [type, struct(fields)]));
  return {
    write(cursor, value) {
      types.write(cursor, value.type as string);
      bodies[value.type as string].write(cursor, value);
    },
    read(cursor) {
      const type = types.read(cursor);
      return Object.assign(bodies[type].read(cursor), { type }) as Variant<Kinds>;
    },
  };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export const byteLength = (text: string): number => encoder.encode(text).length;

/** At most `longest` bytes of UTF-8. */
export function text(longest: number): Codec<string> {
  const length = number('Uint16', 0, longest);
  const take = (cursor: Cursor, size: number): Uint8Array =>
    new Uint8Array(cursor.view.buffer, cursor.view.byteOffset + advance(cursor, size), size);
  return {
    write(cursor, value) {
      const bytes = encoder.encode(value);
      length.write(cursor, bytes.length);
      take(cursor, bytes.length).set(bytes);
    },
    read: (cursor) => decoder.decode(take(cursor, length.read(cursor))),
  };
}

/** For `JSON.parse` and `JSON.stringify`. The first reads 1e999 as Infinity, and the second writes NaN as null. */
export const onlyFinite = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? fail('a number is not finite') : value;

/** Text that is JSON. */
export const json = (longest: number): Codec<string> =>
  convert(text(longest), String, (value) => {
    JSON.parse(value, onlyFinite);
    return value;
  });

/** As modified Rodrigues parameters, of which any three make a unit quaternion. */
export const rotation: Codec<Quat> = convert(
  tuple(number('Int16', -1, 1, 32767), 3),
  (value: Quat) => {
    const [x, y, z, w] = quat.normalize([0, 0, 0, 1], value);
    const divisor = w < 0 ? w - 1 : w + 1;
    return [x / divisor, y / divisor, z / divisor];
  },
  ([x, y, z]): Quat => {
    const factor = 2 / (1 + x * x + y * y + z * z);
    return [x * factor, y * factor, z * factor, factor - 1];
  },
);
