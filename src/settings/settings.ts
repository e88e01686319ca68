import type { Definitions } from './definition.js';
import { type ThrowSettings, throwSettingDefinitions } from './throw-settings.js';

/** Every setting of an interaction. `settingDefinitions` gives each one's default, unit, range and meaning. */
export interface Settings extends ThrowSettings {
  reach: number;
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
  respawn: boolean;
  respawnDelay: number;
  floorHeight: number;
  haptics: number;
}

const interactionDefinitions: Definitions<Omit<Settings, keyof ThrowSettings>> = {
  reach: {
    type: 'number',
    default: 0.1,
    min: 0,
    max: 1,
    unit: 'm',
    perObject: true,
    about: 'How far from the hand the surface of an object can be taken.',
  },
  occlusion: {
    type: 'boolean',
    default: false,
    about: 'Whether walls stop a hand from taking or leaving things behind them.',
  },
  holdMode: {
    type: 'choice',
    default: 'hold',
    choices: ['hold', 'toggle'],
    perObject: true,
    about: 'Whether a hold ends with its press or with the next one.',
  },
  twoHands: {
    type: 'choice',
    default: 'take-over',
    choices: ['take-over', 'refuse', 'share'],
    perObject: true,
    about: 'What happens when a second hand grabs a held object.',
  },
  breakForce: {
    type: 'number',
    default: 150,
    min: 5,
    max: 5000,
    unit: 'N',
    perObject: true,
    about: 'The push against something solid that tears the grip open.',
  },
  catchAssist: {
    type: 'number',
    default: 1,
    min: 0,
    max: 2,
    perObject: true,
    about: 'How forgiving a catch is of an early or late press; 0 is not at all.',
  },
  aimAssist: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    perObject: true,
    about: 'How far a throw is steered toward a registered target.',
  },
  aimCone: {
    type: 'number',
    default: 0.35,
    min: 0,
    max: 1.5,
    unit: 'rad',
    perObject: true,
    about: 'How far off a throw may be and still be steered.',
  },
  distanceGrab: {
    type: 'boolean',
    default: false,
    perObject: true,
    about: 'Whether pointing and squeezing pulls an object to the hand.',
  },
  distanceReach: {
    type: 'number',
    default: 5,
    min: 0.5,
    max: 50,
    unit: 'm',
    about: 'How far a distance grab reaches.',
  },
  palm: { type: 'boolean', default: true, about: 'Whether an open palm pushes and bats things.' },
  palmDelay: {
    type: 'number',
    default: 0.3,
    min: 0,
    max: 2,
    unit: 's',
    about: 'The least time after a release before the palm is solid again.',
  },
  respawn: {
    type: 'boolean',
    default: false,
    perObject: true,
    about: 'Whether an object on the floor or out of bounds returns to its start.',
  },
  respawnDelay: {
    type: 'number',
    default: 2,
    min: 0,
    max: 600,
    unit: 's',
    perObject: true,
    about: 'How long it lies there first.',
  },
  floorHeight: {
    type: 'number',
    default: 0,
    min: -10000,
    max: 10000,
    unit: 'm',
    perObject: true,
    about: 'The height of the floor that objects return from.',
  },
  haptics: {
    type: 'number',
    default: 1,
    min: 0,
    max: 1,
    perObject: true,
    about: 'The strength of vibrations; 0 turns them off.',
  },
};

/** Each setting's type, default, unit, range and meaning. */
export const settingDefinitions: Definitions<Settings> = /* @__PURE__ */ Object.assign(
  {},
  throwSettingDefinitions,
  interactionDefinitions,
);
