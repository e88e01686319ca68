import type { Vec3 } from '../math/pose.js';
import type { Estimator } from '../motion/estimator.js';
import type { Rules } from './definition.js';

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
  lateForgiveness: number;
  buttonTravel: number;
  leverage: number;
  centersOfMass: Record<string, Vec3>;
  inheritRigVelocity: boolean;
  trackingGrace: number;
  dropSpeed: number;
  boost: number;
  weight: number;
}

export const throwSettingRules: Rules<ThrowSettings> = {
  grabWith: { type: 'choice', default: 'either', choices: ['either', 'trigger', 'squeeze'], perObject: true },
  releaseRule: { type: 'choice', default: 'peak', choices: ['peak', 'hysteresis', 'threshold'] },
  releaseFraction: { type: 'number', default: 0.2, min: 0.05, max: 0.9 },
  grabPressure: { type: 'number', default: 0.35, min: 0.1, max: 0.95 },
  hysteresisGrab: { type: 'number', default: 0.2, min: 0.05, max: 0.95 },
  hysteresisRelease: { type: 'number', default: 0.8, min: 0.05, max: 0.95 },
  threshold: { type: 'number', default: 0.5, min: 0.05, max: 0.95 },
  estimator: {
    type: 'choice',
    default: 'fit',
    choices: ['fit', 'last-frame', 'average', 'ema', 'peak', 'regression'],
    custom: true,
    perObject: true,
  },
  estimatorWindow: { type: 'number', default: 0.1, min: 0.01, max: 0.25, unit: 's', perObject: true },
  estimatorFrames: { type: 'number', default: 4, min: 2, max: 20, whole: true, perObject: true },
  estimatorSmoothing: { type: 'number', default: 0.5, min: 0.05, max: 1, perObject: true },
  lateForgiveness: { type: 'number', default: 0, min: 0, max: 1, perObject: true },
  buttonTravel: { type: 'number', default: 0.02, min: 0, max: 0.05, unit: 's', perObject: true },
  leverage: { type: 'number', default: 0, min: 0, max: 1, perObject: true },
  centersOfMass: { type: 'offsets', default: {}, max: 0.2, unit: 'm' },
  inheritRigVelocity: { type: 'boolean', default: true, perObject: true },
  trackingGrace: { type: 'number', default: 1, min: 0, max: 5, unit: 's' },
  dropSpeed: { type: 'number', default: 1, min: 0, max: 5, unit: 'm/s' },
  boost: { type: 'number', default: 1, min: 0.5, max: 3, perObject: true },
  weight: { type: 'number', default: 0, min: 0, max: 1, perObject: true },
};
