import type { Pose, Vec3 } from '../math/pose.js';
import { isPose, isVec3 } from '../math/valid.js';

/** What one model of controller can sense. Offsets are for the right hand and are mirrored for the left. */
export interface ControllerModel {
  /** The WebXR input profiles that mean this model. */
  profiles: string[];
  /** `force`: the value is how hard the hand presses, and the flag says that it is closed. Default `analog`. */
  squeeze?: 'analog' | 'button' | 'force';
  /** Whether the trigger senses a resting finger. */
  indexTouch?: boolean;
  /** The gamepad buttons that sense a resting thumb. */
  thumbTouch?: number[];
  /** Where the weight is felt, in metres in grip space. Default: the grip's origin. */
  centerOfMass?: Vec3;
  /** The true grip in the frame of the reported one, for a runtime that reports it wrongly. */
  gripCorrection?: Pose;
}

const unknownModel: ControllerModel = { profiles: [] };

const registered: ControllerModel[] = [];

const builtIn: ControllerModel[] = [
  { profiles: ['valve-index'], squeeze: 'force', indexTouch: true, thumbTouch: [2, 3, 4] },
  {
    profiles: [
      'oculus-touch',
      'oculus-touch-v2',
      'oculus-touch-v3',
      'meta-quest-touch-plus',
      'meta-quest-touch-plus-v2',
      'meta-quest-touch-pro',
    ],
    indexTouch: true,
    thumbTouch: [3, 4, 5, 6],
  },
  { profiles: ['htc-vive', 'microsoft-mixed-reality', 'samsung-odyssey'], squeeze: 'button', thumbTouch: [2] },
  // The HP names Touch as its fallback but has no touch sensors. Pico's are unconfirmed.
  { profiles: ['hp-mixed-reality', 'pico-4', 'pico-4u', 'pico-neo2', 'pico-neo3'] },
];

/** Teaches handfeel a controller, or replaces what it knows of one. Returns a function that undoes it. */
export function registerController(model: ControllerModel): () => void {
  const refuse = (remedy: string): never => {
    throw new TypeError(`handfeel: registerController needs ${remedy}.`);
  };
  if (!Array.isArray(model?.profiles) || model.profiles.length === 0) refuse('`profiles`, such as ["pico-4"]');
  if (![undefined, 'analog', 'button', 'force'].includes(model.squeeze)) refuse('`squeeze`: analog, button or force');
  if (model.thumbTouch && !model.thumbTouch.every?.(Number.isInteger)) refuse('`thumbTouch` as button indexes');
  if (model.centerOfMass && !isVec3(model.centerOfMass)) refuse('`centerOfMass` as [x, y, z] in metres');
  if (model.gripCorrection && !isPose(model.gripCorrection)) refuse('`gripCorrection` as { position, orientation }');
  const copy = { ...model };
  registered.unshift(copy);
  return () => {
    if (registered.includes(copy)) registered.splice(registered.indexOf(copy), 1);
  };
}

const NO_PROFILES: readonly string[] = [];

/** The model of the most specific profile that is known. What an app has registered comes before what is built in. */
export function findController(profiles: readonly string[] | undefined): ControllerModel {
  for (const profile of Array.isArray(profiles) ? profiles : NO_PROFILES) {
    for (const model of registered) if (model.profiles.includes(profile)) return model;
    for (const model of builtIn) if (model.profiles.includes(profile)) return model;
  }
  return unknownModel;
}
