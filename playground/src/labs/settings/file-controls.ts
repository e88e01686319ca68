import { chooseFile, download } from '../../common/files.js';
import { messageOf } from '../../common/message-of.js';
import type { LabsContext } from '../context.js';
import { button, type Control } from '../controls.js';
import { readSettingsFile, writeSettingsFile } from './settings-file.js';

type Tunable = Pick<LabsContext, 'tuning' | 'preferences'>;

/** Takes a settings file in place of the user's changes. A bad one changes nothing. Says what happened. */
export async function importSettings({ tuning, preferences }: Tunable, file: File): Promise<string> {
  try {
    const { settings, labs } = await readSettingsFile(file);
    tuning.replace(settings);
    preferences.change(labs);
    return `Now using the settings in ${file.name}.${labs.gravity ? '' : ' It names no gravity, so that stays as it was.'}`;
  } catch (error) {
    return messageOf(error);
  }
}

export function exportSettings({ tuning, preferences: { gravity, arcs, respawn } }: Tunable): File {
  // A scene's own distance fits only its table, and would strand things in another scene.
  const sceneOnly = 'respawnDistance' in tuning.changes ? [] : ['respawnDistance'];
  const text = writeSettingsFile({ settings: tuning.own, labs: { gravity, arcs, respawn } }, sceneOnly);
  return new File([text], 'handfeel-settings.json');
}

export function createFileControls(tunable: Tunable, say: (message: string) => void): Control[] {
  const pick = () => chooseFile((file) => importSettings(tunable, file).then(say));
  function reset(): void {
    tunable.tuning.replace({});
    tunable.preferences.reset();
  }
  return [
    button('Export settings', () => download(exportSettings(tunable)), {
      help: 'A JSON file for Labs, for parseSettings and for handfeel throws.',
    }),
    button('Import settings', pick, {
      help: 'Replaces your settings with those in a file. Other controllers stay calibrated.',
      pageOnly: true,
    }),
    button('Reset settings', reset, { help: "Back to the scene's own. Calibrations are kept." }),
  ];
}
