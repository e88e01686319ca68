/** A recording or settings file that cannot be read. The message names the place, the cause and the remedy. */
export class FormatError extends Error {
  override name = 'FormatError';
  /** `newer`: a later handfeel wrote it, so keep it. `too-large`: it is past a stated limit. `corrupt`: the rest. */
  readonly reason: 'corrupt' | 'newer' | 'too-large';

  constructor(message: string, reason: FormatError['reason'] = 'corrupt') {
    super(`handfeel: ${message}`);
    this.reason = reason;
  }
}

export const FORMAT_VERSION = 1;

/** An error's message, ready to be quoted inside another. */
export const causeOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^handfeel: /, '');

/** A value from a file, short and with control characters escaped, for a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
}

export function checkVersion(version: unknown, place: string): void {
  if (version === FORMAT_VERSION) return;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const cause = `this is version ${version} of the format, which is newer than version ${FORMAT_VERSION}`;
    throw new FormatError(`${place}: ${cause}. Update handfeel to read it.`, 'newer');
  }
  throw new FormatError(`${place}: "version" must be the number ${FORMAT_VERSION}, not ${quote(version)}.`);
}

/** Where `JSON.parse` gave up, from its message: a position, or the ten characters on each side. NaN if it has neither. */
function positionOf(message: string, text: string): number {
  if (/end of JSON|end of data/.test(message)) return text.length - 1;
  const [, token, dots, excerpt] = /token '(.)', (\.{3})?"(.*)"(?:\.{3})? is not/s.exec(message) ?? [];
  if (excerpt) return text.indexOf(excerpt) + (dots ? 10 : excerpt.indexOf(token));
  return Number(/position (\d+)/.exec(message)?.[1]);
}

/** `JSON.parse` for a whole file, with the line of the fault where the engine gives its position. */
export function parseDocument(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = causeOf(error).replace(/\p{Cc}+/gu, ' ');
    const position = positionOf(causeOf(error), text);
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < position; at = text.indexOf('\n', at + 1)) line++;
    const place = Number.isNaN(position) ? name : `${name}, line ${line}`;
    throw new FormatError(`${place}: this is not valid JSON (${cause}). Mend it there, or save the file again.`);
  }
}
