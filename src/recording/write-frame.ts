import type { InputFrame } from '../input/frame.js';
import { type Field, frameLayout } from './frame-layout.js';

// Exact, where JSON.stringify would write -0 as 0, and NaN and the infinities as null.
function writeNumber(value: unknown): string {
  if (typeof value !== 'number') return '"NaN"';
  if (!Number.isFinite(value)) return `"${value}"`;
  return Object.is(value, -0) ? '-0' : String(value);
}

function write(field: Field, value: unknown): string | undefined {
  if ((value === undefined || value === null) && !field.required) return undefined;
  switch (field.type) {
    case 'number':
    case 'share':
      return writeNumber(value);
    case 'flag':
      return String(Boolean(value));
    case 'names':
      return Array.isArray(value) ? JSON.stringify(value.map(String)) : undefined;
    case 'choice':
      return field.choices.includes(value as string) ? `"${value}"` : undefined;
    case 'numbers': {
      if (!value && !field.required) return undefined;
      // A list of the wrong length was unusable live, and NaN keeps it so.
      const list = value as ArrayLike<unknown> | undefined;
      return `[${Array.from(list?.length === field.length ? list : { length: field.length }, writeNumber).join()}]`;
    }
    case 'object': {
      if (!value) return undefined;
      const parts: string[] = [];
      for (const [name, child] of field.fields) {
        const text = write(child, (value as Record<string, unknown>)[name]);
        if (text !== undefined) parts.push(`"${name}":${text}`);
      }
      return `{${parts.join()}}`;
    }
  }
}

/** One frame as a line of JSON that reads back as the same input, however bad its tracking. */
export const writeFrame = (frame: InputFrame): string | undefined => write(frameLayout, frame);
