import { Option } from 'commander';
import { checkSettings, describeRange } from '../settings/definition.js';
import { type SettingDefinition, settingDefinitions } from '../settings/described.js';
import { throwSettingRules } from '../settings/throw-settings.js';

// These act on the held object, and the command has none.
const NEEDING_AN_OBJECT = ['leverage', 'weight'];
const PLACEHOLDERS = { number: 'number', boolean: 'true|false', choice: 'name', offsets: 'json' };

const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

// Text that is not of the setting's type stays text, so that the check refuses it by name and range.
function parseValue(text: string, { type }: SettingDefinition): unknown {
  if (type === 'choice') return text;
  if (type === 'number') return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A flag such as `--release-rule` for `releaseRule`. It throws for a value out of range. */
export function flagFor(name: string, setting: SettingDefinition): Option {
  const usual = setting.type === 'offsets' ? 'none' : setting.default;
  const help = `${setting.about} Takes ${describeRange(setting)}; default ${usual}.`;
  return new Option(`--${kebabCase(name)} <${PLACEHOLDERS[setting.type]}>`, help).argParser(
    (text) => checkSettings<Record<string, unknown>>({ [name]: setting }, { [name]: parseValue(text, setting) })[name],
  );
}

export const settingFlags = (): Option[] =>
  Object.entries(settingDefinitions)
    .filter(([name]) => name in throwSettingRules && !NEEDING_AN_OBJECT.includes(name))
    .map(([name, setting]) => flagFor(name, setting));
