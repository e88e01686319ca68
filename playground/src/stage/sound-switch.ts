import { createSavedValue, type Keeping, versionedJson } from '../storage/saved-value.js';

/** Whether sound plays. It holds for every scene, and survives a reload. */
export interface SoundSwitch {
  readonly on: boolean;
  readonly label: string;
  toggle(): void;
}

export function createSoundSwitch(keeping: Keeping): SoundSwitch {
  const format = versionedJson(1, (value) => typeof value === 'boolean');
  const saved = createSavedValue({ ...keeping, key: 'handfeel.sound', label: 'sound setting', format });
  let on = saved.load() ?? true;
  return {
    get on() {
      return on;
    },
    get label() {
      return on ? 'Sound: on' : 'Sound: off';
    },
    toggle() {
      on = !on;
      saved.save(on);
    },
  };
}
