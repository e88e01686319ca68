import { describeRange } from '../../src/settings/definition.js';
import { type SettingDefinition, settingDefinitions } from '../../src/settings/described.js';
import { throwSettingRules } from '../../src/settings/throw-settings.js';

function table(entries: [string, SettingDefinition][]): string {
  const rows = entries.map(
    ([name, setting]) =>
      `| \`${name}\` | \`${JSON.stringify(setting.default)}\` | ${describeRange(setting)} | ${setting.perObject ? 'yes' : ''} | ${setting.about} |`,
  );
  return ['| Setting | Default | Range | Per object | Meaning |', '|---|---|---|---|---|', ...rows].join('\n');
}

export function settingsPage(): string {
  const all = Object.entries(settingDefinitions);
  return `<!-- Generated from src/settings by \`npm run docs\`. -->
# Settings

Pass \`settings\` when you create hands, an interaction or a tracker, or call \`configure\` at any time. Those marked
"per object" also go in \`add(..., { settings })\` and in the object's own \`configure\`. A wrong name or value throws,
naming the setting and its range, and changes nothing. [Recordings](recordings.md) covers saving them as JSON.

Lengths and speeds of the hand are in the player's own metres, so they grow with a scaled rig. Defaults may be tuned in
later releases, and a list of choices may gain members.

## Grip and throw

\`createThrowTracker\` takes these alone.

${table(all.filter(([name]) => name in throwSettingRules))}

## Holding, catching and the world

${table(all.filter(([name]) => !(name in throwSettingRules)))}
`;
}
