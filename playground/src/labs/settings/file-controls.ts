import { parseSettings, stringifySettings } from 'handfeel';
import { chooseFile, download } from '../../common/files.js';
import { messageOf } from '../../common/message-of.js';
import { button, type Control } from '../controls.js';
import type { Preferences } from './preferences.js';
import type { Tuning } from './tuning.js';

/** A settings file takes about a kilobyte. */
const MOST_BYTES = 1e6;

/** Takes a settings file in place of the user's changes. A bad one changes nothing. Says what happened. */
async function importSettings(tuning: Tuning, file: File): Promise<string> {
  if (file.size > MOST_BYTES) return `${file.name} is over 1 MB, so it is not a settings file. Choose an exported one.`;
  try {
    tuning.replace(parseSettings(await file.text(), { name: file.name }));
    return `Now using the settings in ${file.name}.`;
  } catch (error) {
    return messageOf(error);
  }
}

export function createFileControls(
  tuning: Tuning,
  preferences: Preferences,
  say: (message: string) => void,
): Control[] {
  const exportSettings = () => download(new File([stringifySettings(tuning.own)], 'handfeel-settings.json'));
  const pick = () => chooseFile((file) => importSettings(tuning, file).then(say));
  function reset(): void {
    tuning.replace({});
    preferences.reset();
  }
  return [
    button('Export settings', exportSettings, { help: 'A JSON file for parseSettings and for handfeel throws.' }),
    button('Import settings', pick, {
      help: 'Replaces your settings with those in a file. Other controllers stay calibrated.',
      pageOnly: true,
    }),
    button('Reset settings', reset, { help: "Back to the scene's own. Calibrations are kept." }),
  ];
}
