import type { Rules } from './definition.js';
import { type ThrowSettings, throwSettingRules } from './throw-settings.js';

/** Every setting of an interaction. `settingDefinitions` gives each one's default, unit, range and meaning. */
export interface Settings extends ThrowSettings {
  reach: number;
  gripsOnly: boolean;
  occlusion: boolean;
  holdMode: 'hold' | 'toggle';
  twoHands: 'take-over' | 'refuse' | 'share';
  breakForce: number;
  catchAssist: number;
  aimAssist: number;
  aimCone: number;
  distanceGrab: boolean;
  distanceReach: number;
  palm: boolean;
  palmDelay: number;
  solidHands: boolean;
  respawn: boolean;
  respawnDelay: number;
  respawnDistance: number;
  floorHeight: number;
  haptics: number;
}

const interactionRules: Rules<Omit<Settings, keyof ThrowSettings>> = {
  reach: { type: 'number', default: 0.1, min: 0, max: 1, unit: 'm', perObject: true },
  gripsOnly: { type: 'boolean', default: false, perObject: true },
  occlusion: { type: 'boolean', default: false },
  holdMode: { type: 'choice', default: 'hold', choices: ['hold', 'toggle'], perObject: true },
  twoHands: { type: 'choice', default: 'take-over', choices: ['take-over', 'refuse', 'share'], perObject: true },
  breakForce: { type: 'number', default: 150, min: 5, max: 5000, unit: 'N', perObject: true },
  catchAssist: { type: 'number', default: 1, min: 0, max: 2, perObject: true },
  aimAssist: { type: 'number', default: 0, min: 0, max: 1, perObject: true },
  aimCone: { type: 'number', default: 0.35, min: 0, max: 1.5, unit: 'rad', perObject: true },
  distanceGrab: { type: 'boolean', default: false, perObject: true },
  distanceReach: { type: 'number', default: 5, min: 0.5, max: 50, unit: 'm' },
  palm: { type: 'boolean', default: true },
  palmDelay: { type: 'number', default: 0.3, min: 0, max: 2, unit: 's' },
  solidHands: { type: 'boolean', default: false },
  respawn: { type: 'boolean', default: false, perObject: true },
  respawnDelay: { type: 'number', default: 2, min: 0, max: 600, unit: 's', perObject: true },
  respawnDistance: { type: 'number', default: 0, min: 0, max: 100, unit: 'm', perObject: true },
  floorHeight: { type: 'number', default: 0, min: -10000, max: 10000, unit: 'm', perObject: true },
  haptics: { type: 'number', default: 1, min: 0, max: 1, perObject: true },
};

export const settingRules: Rules<Settings> = /* @__PURE__ */ Object.assign({}, throwSettingRules, interactionRules);
