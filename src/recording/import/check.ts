import * as v from 'valibot';
import { quote } from '../../parsing/format.js';
import { parse } from '../../parsing/schema.js';
import { type Reading, refusal } from '../reading.js';

/** A tracked number. Both tools save with `JSON.stringify`, which writes NaN as null. */
export const measured = v.pipe(
  v.nullable(v.number('a number')),
  v.transform((value) => value ?? Number.NaN),
);

/** Checks one part of a capture. A capture is often one long line, so errors give the path to the field. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  path: string,
  reading: Reading,
): v.InferOutput<Schema> {
  return parse(schema, value, ({ keys, found, wanted }) => {
    const steps = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    const field = JSON.stringify((path + steps.join('')).replace(/^\./, ''));
    const cause = found === undefined ? 'is missing' : `must be ${wanted}, not ${quote(found)}`;
    return refusal(reading, `${field} ${cause}.`);
  });
}
