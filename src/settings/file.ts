import { causeOf, checkVersion, FORMAT_VERSION, FormatError, parseDocument, quote } from '../parsing/format.js';
import { isRecord } from '../parsing/record.js';
import { checkSettings } from './definition.js';
import { type Settings, settingRules } from './settings.js';

export const SETTINGS_FORMAT = 'handfeel-settings';

/** A checked copy of settings that are about to be written to a file. */
export function storableSettings(settings: Partial<Settings>): Partial<Settings> {
  const checked = checkSettings(settingRules, settings);
  if (typeof checked.estimator !== 'function') return checked;
  throw new TypeError('handfeel: a custom estimator cannot be saved. Pass { ...settings, estimator: undefined }.');
}

const isKnown = (name: string): boolean => Object.hasOwn(settingRules, name);

/** Later versions add settings without changing the format's version, so an unknown name may be one of those. */
function refuseLaterSettings(settings: unknown, place: string): void {
  const later = isRecord(settings) ? Object.keys(settings).find((name) => !isKnown(name)) : undefined;
  if (later === undefined) return;
  const remedy = 'If a later handfeel saved it, update handfeel to read it. Otherwise correct or remove that name';
  throw new FormatError(`${place}: unknown setting ${quote(later)}. ${remedy}.`, 'newer');
}

/** Checks settings that were read from a file at `place`. Unless `bare`, the file says that handfeel wrote it. */
export function storedSettings(settings: unknown, place: string, bare = false): Partial<Settings> {
  // A bare object that names no setting at all is some other kind of file.
  if (!bare || (isRecord(settings) && Object.keys(settings).some(isKnown))) refuseLaterSettings(settings, place);
  try {
    return checkSettings(settingRules, settings);
  } catch (error) {
    throw new FormatError(`${place}: ${causeOf(error)}`);
  }
}

/** The text of a settings file, which `parseSettings` and the `handfeel` command read. */
export function stringifySettings(settings: Partial<Settings>): string {
  const file = { format: SETTINGS_FORMAT, version: FORMAT_VERSION, settings: storableSettings(settings) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/**
 * Reads a settings file, or a bare JSON object of settings. Throws a `FormatError`, whose `reason` tells a corrupt
 * file from a newer one. `name` is what its message calls the file.
 */
export function parseSettings(json: string, { name = 'settings file' }: { name?: string } = {}): Partial<Settings> {
  const file = parseDocument(String(json).replace(/^\uFEFF+/, ''), name);
  if (!isRecord(file) || !('format' in file)) return storedSettings(file, name, true);
  if (file.format !== SETTINGS_FORMAT) {
    throw new FormatError(`${name}: "format" must be "${SETTINGS_FORMAT}", not ${quote(file.format)}.`);
  }
  checkVersion(file.version, name);
  return storedSettings(file.settings, name);
}
