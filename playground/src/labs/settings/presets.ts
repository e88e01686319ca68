import { type Settings, settingDefinitions } from 'handfeel';

/** What a recipe decides. Boost, assistance and calibration are left as they are. */
const RECIPE = [
  'leverage',
  'estimator',
  'lateForgiveness',
  'estimatorWindow',
  'estimatorFrames',
  'estimatorSmoothing',
  'releaseRule',
  'releaseFraction',
  'grabPressure',
  'hysteresisGrab',
  'hysteresisRelease',
  'threshold',
] as const satisfies (keyof Settings)[];

const defaults: Partial<Settings> = Object.fromEntries(RECIPE.map((name) => [name, settingDefinitions[name].default]));

/** Each gives every setting that a recipe decides, so that none depends on the one before. */
export const presets: Record<string, Partial<Settings>> = {
  handfeel: defaults,
  Deck: { ...defaults, estimator: 'regression', estimatorFrames: 4, releaseRule: 'peak', releaseFraction: 0.2 },
  Newport: { ...defaults, estimator: 'ema', releaseRule: 'hysteresis', hysteresisGrab: 0.2, hysteresisRelease: 0.8 },
  Naive: { ...defaults, leverage: 1, estimator: 'last-frame', releaseRule: 'threshold', threshold: 0.5 },
};

/** The part of some settings that a recipe decides. */
export const recipeOf = (settings: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(RECIPE.map((name) => [name, settings[name]]));

/** The name of the preset that these settings follow, or an empty string. */
export const presetOf = (settings: Partial<Settings>): string =>
  Object.keys(presets).find((preset) => RECIPE.every((name) => presets[preset][name] === settings[name])) ?? '';
