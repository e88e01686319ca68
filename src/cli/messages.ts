import { causeOf } from '../parsing/format.js';

/** Text with no control characters, so that a file cannot steer the terminal through its name or contents. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '?');

export function warn(message: unknown): void {
  console.error(`handfeel: ${printable(causeOf(message))}`);
}

/** Reports an error with no stack trace, and makes the command exit non-zero when it ends. */
export function fail(error: unknown): void {
  warn(error);
  process.exitCode = 1;
}
