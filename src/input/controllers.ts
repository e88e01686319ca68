import type { Pose, Vec3 } from '../math/pose.js';
import { isPose, isVec3 } from '../math/valid.js';

/** What one model of controller can sense. Offsets are for the right hand and are mirrored for the left. */
export interface ControllerModel {
  /** What players call it. */
  name?: string;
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

const TOUCH = { indexTouch: true, thumbTouch: [3, 4, 5, 6] };
const WAND: Omit<ControllerModel, 'profiles'> = { squeeze: 'button', thumbTouch: [2] };

const builtIn: ControllerModel[] = [
  { name: 'Quest 3 Touch Plus', profiles: ['meta-quest-touch-plus'], ...TOUCH },
  { name: 'Touch Plus v2', profiles: ['meta-quest-touch-plus-v2'], ...TOUCH },
  { name: 'Quest Touch Pro', profiles: ['meta-quest-touch-pro'], ...TOUCH },
  { name: 'Quest 2 Touch', profiles: ['oculus-touch-v3'], ...TOUCH },
  { name: 'Quest and Rift S Touch', profiles: ['oculus-touch-v2'], ...TOUCH },
  { name: 'Rift Touch', profiles: ['oculus-touch'], ...TOUCH },
  { name: 'Valve Index', profiles: ['valve-index'], squeeze: 'force', indexTouch: true, thumbTouch: [2, 3, 4] },
  { name: 'HTC Vive wand', profiles: ['htc-vive'], ...WAND },
  { name: 'Windows Mixed Reality', profiles: ['microsoft-mixed-reality'], ...WAND },
  { name: 'Samsung Odyssey', profiles: ['samsung-odyssey'], ...WAND },
  // The HP names Touch as its fallback but has no touch sensors. Pico's are unconfirmed.
  { name: 'HP Reverb G2', profiles: ['hp-mixed-reality'] },
  { name: 'Pico 4', profiles: ['pico-4'] },
  { name: 'Pico 4 Ultra', profiles: ['pico-4u'] },
  { name: 'Pico Neo 3', profiles: ['pico-neo3'] },
  { name: 'Pico Neo 2', profiles: ['pico-neo2'] },
];

/** A copy of every model that handfeel knows: those that the app has registered, then those that are built in. */
export const listControllers = (): ControllerModel[] => JSON.parse(JSON.stringify([...registered, ...builtIn]));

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

// As in `generic-hand-select` and `oculus-hand`.
const HAND_PROFILE = /-hand(-|$)/;

/**
 * Whether a WebXR source is a bare hand. Joints do not settle it, since SteamVR gives a held controller some too. Nor
 * does the profile: Wolvic lists a hand as a controller, but with one button, and every built-in model has more.
 */
export function isBareHand(profiles: readonly string[], hasJoints: boolean, buttonCount: number): boolean {
  if (profiles.some((profile) => HAND_PROFILE.test(profile))) return true;
  if (hasJoints) return buttonCount <= 1;
  return buttonCount === 1 && builtIn.includes(findController(profiles));
}
