import * as v from 'valibot';

/** The first thing that is wrong with a value. */
export interface Fault {
  /** The way from the value to the field. */
  keys: unknown[];
  /** What is there; undefined if the field is missing. */
  found: unknown;
  /** What should be, such as "a number". */
  wanted: string;
}

/** A value from outside as its schema reads it. Throws what `errorFor` makes of the first fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  errorFor: (fault: Fault) => Error,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true, message: (issue) => `of type ${issue.expected}` });
  if (result.success) return result.output;
  const [{ path = [], input, message }] = result.issues;
  throw errorFor({ keys: path.map(({ key }) => key), found: input, wanted: message });
}
