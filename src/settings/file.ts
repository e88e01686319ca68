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

/** Checks settings that were read from a file at `place`. */
export function storedSettings(settings: unknown, place: string): Partial<Settings> {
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
  if (!isRecord(file) || !('format' in file)) return storedSettings(file, name);
  if (file.format !== SETTINGS_FORMAT) {
    throw new FormatError(`${name}: "format" must be "${SETTINGS_FORMAT}", not ${quote(file.format)}.`);
  }
  checkVersion(file.version, name);
  return storedSettings(file.settings, name);
}
