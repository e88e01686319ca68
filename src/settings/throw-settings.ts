import type { Vec3 } from '../math/pose.js';
import type { Estimator } from '../motion/estimator.js';
import type { Definitions } from './definition.js';

/** The settings that decide when a hand lets go, and with what velocity. */
export interface ThrowSettings {
  grabWith: 'either' | 'trigger' | 'squeeze';
  releaseRule: 'peak' | 'hysteresis' | 'threshold';
  releaseFraction: number;
  grabPressure: number;
  hysteresisGrab: number;
  hysteresisRelease: number;
  threshold: number;
  estimator: 'fit' | 'last-frame' | 'average' | 'ema' | 'peak' | 'regression' | Estimator;
  estimatorWindow: number;
  estimatorFrames: number;
  estimatorSmoothing: number;
  leverage: number;
  centersOfMass: Record<string, Vec3>;
  inheritRigVelocity: boolean;
  trackingGrace: number;
  dropSpeed: number;
  boost: number;
  weight: number;
}

export const throwSettingDefinitions: Definitions<ThrowSettings> = {
  grabWith: {
    type: 'choice',
    default: 'either',
    choices: ['either', 'trigger', 'squeeze'],
    perObject: true,
    about: 'The controller button that grabs.',
  },
  releaseRule: {
    type: 'choice',
    default: 'peak',
    choices: ['peak', 'hysteresis', 'threshold'],
    about: 'How a button decides that the hand has opened.',
  },
  releaseFraction: {
    type: 'number',
    default: 0.2,
    min: 0.05,
    max: 0.9,
    about: 'The peak rule lets go this far below the peak of the hold.',
  },
  grabPressure: {
    type: 'number',
    default: 0.35,
    min: 0.1,
    max: 0.95,
    about: 'The peak rule needs this much pressure to grab.',
  },
  hysteresisGrab: {
    type: 'number',
    default: 0.2,
    min: 0.05,
    max: 0.95,
    about: 'The hysteresis rule grabs when rising past this.',
  },
  hysteresisRelease: {
    type: 'number',
    default: 0.8,
    min: 0.05,
    max: 0.95,
    about: 'The hysteresis rule lets go when falling past this.',
  },
  threshold: {
    type: 'number',
    default: 0.5,
    min: 0.05,
    max: 0.95,
    about: 'The threshold rule holds at or above this.',
  },
  estimator: {
    type: 'choice',
    default: 'fit',
    choices: ['fit', 'last-frame', 'average', 'ema', 'peak', 'regression'],
    custom: true,
    perObject: true,
    about: 'How velocity is worked out from poses.',
  },
  estimatorWindow: {
    type: 'number',
    default: 0.1,
    min: 0.01,
    max: 0.25,
    unit: 's',
    perObject: true,
    about: 'How far back the average and peak estimators look.',
  },
  estimatorFrames: {
    type: 'number',
    default: 4,
    min: 2,
    max: 20,
    whole: true,
    perObject: true,
    about: 'How many frame velocities the regression estimator uses.',
  },
  estimatorSmoothing: {
    type: 'number',
    default: 0.5,
    min: 0.05,
    max: 1,
    perObject: true,
    about: 'The share of the newest frame in the ema estimator, at 90 Hz.',
  },
  leverage: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    perObject: true,
    about: 'Where velocity is measured: 0 at the felt centre, 1 at the object.',
  },
  centersOfMass: {
    type: 'offsets',
    default: {},
    max: 0.2,
    unit: 'm',
    about: 'The felt centre of each controller profile, in the right grip space.',
  },
  inheritRigVelocity: { type: 'boolean', default: true, about: 'Whether a throw also takes the motion of the player.' },
  trackingGrace: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    unit: 's',
    about: 'How long a hold outlasts lost tracking.',
  },
  dropSpeed: {
    type: 'number',
    default: 1,
    min: 0,
    max: 5,
    unit: 'm/s',
    about: 'A slower release is a drop, not a throw.',
  },
  boost: {
    type: 'number',
    default: 1,
    min: 0.5,
    max: 3,
    perObject: true,
    about: 'Multiplies the speed of throws, leaving gentle drops alone.',
  },
  weight: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    perObject: true,
    about: 'How much the mass of an object slows its throw.',
  },
};
