import * as v from 'valibot';
import { quote } from '../../settings/format.js';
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
  const result = v.safeParse(schema, value, { abortEarly: true, message: (issue) => `of type ${issue.expected}` });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)) ?? [];
  const field = JSON.stringify((path + steps.join('')).replace(/^\./, ''));
  const cause = issue.input === undefined ? 'is missing' : `must be ${issue.message}, not ${quote(issue.input)}`;
  throw refusal(reading, `${field} ${cause}.`);
}
