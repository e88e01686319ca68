import { parseSettings, type Settings, settingDefinitions, stringifySettings } from 'handfeel';
import * as v from 'valibot';
import { type PreferenceChanges, PreferencesSchema } from './preferences.js';

const FORMAT = 'handfeel-settings';
/** A settings file takes about a kilobyte. */
const MOST_BYTES = 1e6;

/** All that Labs changes. The library reads the settings, and skips the rest. */
export interface SettingsFile {
  settings: Partial<Settings>;
  /** Only Labs writes these, so there may be none. */
  labs: PreferenceChanges;
}

const LabsSchema = v.object({ ...PreferencesSchema.entries, sceneOnly: v.optional(v.array(v.string())) });

/** `sceneOnly` names the settings that the library is to read, and Labs is to leave out. */
export const writeSettingsFile = ({ settings, labs }: SettingsFile, sceneOnly: string[]): string =>
  `${JSON.stringify({ ...JSON.parse(stringifySettings(settings)), labs: { ...labs, sceneOnly } }, null, 2)}\n`;

/** Whether it is meant as a settings file, even a damaged one: it names their format, or else a setting. */
function looksLikeSettings(text: string): boolean {
  const format = /"format"\s*:\s*"([^"]*)"/.exec(text)?.[1];
  if (format !== undefined) return format === FORMAT;
  const isSetting = (name = '') => Object.hasOwn(settingDefinitions, name);
  try {
    return Object.keys(JSON.parse(text)).some(isSetting);
  } catch {
    return isSetting(/^\s*\{\s*["']?(\w+)/.exec(text)?.[1]);
  }
}

const textOf = async (file: File): Promise<string> => (file.size > MOST_BYTES ? '' : file.text());

export const isSettingsFile = (file: File): Promise<boolean> => textOf(file).then(looksLikeSettings, () => false);

/** Throws words fit to show for a bad file. */
export async function readSettingsFile(file: File): Promise<SettingsFile> {
  const { name } = file;
  const text = await textOf(file);
  if (!looksLikeSettings(text)) {
    throw new Error(`${name}: this is not a settings file, so nothing has changed. Choose one that Labs exported.`);
  }
  const settings = parseSettings(text, { name });
  const { labs } = JSON.parse(text.trim());
  const read = v.safeParse(v.optional(LabsSchema, {}), labs);
  if (read.success) {
    const { sceneOnly = [], ...preferences } = read.output;
    const travelling = Object.entries(settings).filter(([setting]) => !sceneOnly.includes(setting));
    return { settings: Object.fromEntries(travelling), labs: preferences };
  }
  const [issue] = read.issues;
  const field = ['labs', ...(issue.path ?? []).map(({ key }) => key)].join('.');
  throw new Error(`${name}: "${field}" must be ${issue.expected}. Correct it, or remove it.`);
}
