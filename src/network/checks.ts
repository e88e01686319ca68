import { byteLength, onlyFinite } from './protocol/codec.js';
import { LONGEST_ID, LONGEST_JSON, LONGEST_NAME } from './protocol/limits.js';

export function refuse(remedy: string): never {
  throw new TypeError(`handfeel: ${remedy}.`);
}

export function checkOptions(owner: string, options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || !options) refuse(`${owner} takes its options as an object: ${names.join(', ')}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) refuse(`${owner} has no option ${JSON.stringify(unknown)}. Use ${names.join(', ')}`);
}

export function checkNumber(value: number, name: string, min: number, max: number): number {
  return typeof value === 'number' && value >= min && value <= max
    ? value
    : refuse(`${name} must be a number from ${min} to ${max}`);
}

export function checkId(id: string, name: string): string {
  // Half of a surrogate pair would arrive as another character.
  const fits = typeof id === 'string' && id !== '' && id.length <= LONGEST_ID && !/\p{Surrogate}/u.test(id);
  return fits && byteLength(id) <= LONGEST_ID ? id : refuse(`${name} must be text of 1 to ${LONGEST_ID} bytes`);
}

export function toJson(value: unknown, name: string): string | undefined {
  let text: string | undefined;
  try {
    text = JSON.stringify(value, onlyFinite);
  } catch (error) {
    refuse(`${name} must be plain data that JSON can hold (${error})`);
  }
  if (text === undefined && value !== undefined) refuse(`${name} must be plain data that JSON can hold`);
  if (text && byteLength(text) > LONGEST_JSON) refuse(`${name} must be at most ${LONGEST_JSON} bytes as JSON`);
  return text;
}

export const fromJson = (text: string | undefined): unknown => (text === undefined ? undefined : JSON.parse(text));

/** One short line, with nothing that could command a terminal or reverse the text around it. Markup stays as it is. */
export function cleanName(name: string): string {
  const line = name.replace(/[\p{Control}\p{Bidi_Control}\p{Surrogate}\u2028\u2029]/gu, '').trim();
  return [...line].slice(0, LONGEST_NAME).join('');
}
