import { type Settings, settingDefinitions } from 'handfeel';
import type { Control } from '../controls.js';
import type { Tuning } from './tuning.js';

/** `releaseFraction` becomes "Release fraction". */
function labelOf(name: string): string {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1);
}

/** The power of ten that gives at least twenty steps. */
const stepOf = (range: number): number => Math.min(1, 10 ** Math.floor(Math.log10(range / 20)));

/** The control for one of the library's settings, made from its definition. Offsets have a section of their own. */
export function settingControl(tuning: Tuning, name: keyof Settings, label = labelOf(name)): Control | undefined {
  const definition = settingDefinitions[name];
  const common = { label, help: definition.about, set: (value: unknown) => tuning.change({ [name]: value }) };
  switch (definition.type) {
    case 'number': {
      const { min, max, unit, whole } = definition;
      const step = whole ? 1 : stepOf(max - min);
      return { ...common, type: 'number', min, max, unit, step, whole, get: () => Number(tuning.own[name]) };
    }
    case 'boolean':
      return { ...common, type: 'toggle', get: () => Boolean(tuning.own[name]) };
    case 'choice':
      return { ...common, type: 'choice', choices: definition.choices, get: () => String(tuning.own[name]) };
    case 'offsets':
      return undefined;
  }
}
