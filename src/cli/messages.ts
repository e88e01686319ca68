import { causeOf } from '../parsing/format.js';

// Characters that steer a terminal, break a line, or reorder the text around them.
const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text with no control characters, so that a file cannot steer the terminal through its name or contents. */
export const printable = (text: string): string => text.replace(CONTROL, '?');

/** JSON on one line that reads back as `value`. `JSON.stringify` alone escapes only the controls below the space. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value).replace(CONTROL, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function warn(message: unknown): void {
  console.error(`handfeel: ${printable(causeOf(message))}`);
}

/** Reports an error with no stack trace, and makes the command exit non-zero when it ends. */
export function fail(error: unknown): void {
  warn(error);
  process.exitCode = 1;
}
