import type { SettingRule } from './definition.js';
import { type Settings, settingRules } from './settings.js';

/** One setting's declaration. Validation, Labs, command-line flags and the reference page all come from it. */
export type SettingDefinition = SettingRule & {
  /** One sentence. */
  about: string;
};

// Apart from the rules, so that an app that shows no settings ships none of these words.
const sentences: Record<keyof Settings, string> = {
  grabWith: 'The controller button that grabs.',
  releaseRule: 'How a button decides that the hand has opened.',
  releaseFraction: 'The peak rule lets go this far below the peak of the hold.',
  grabPressure: 'The peak rule needs this much pressure to grab.',
  hysteresisGrab: 'The hysteresis rule grabs when rising past this.',
  hysteresisRelease: 'The hysteresis rule lets go when falling past this.',
  threshold: 'The threshold rule holds at or above this.',
  estimator: 'How velocity is worked out from poses.',
  estimatorWindow: 'How far back the average and peak estimators look.',
  estimatorFrames: 'How many frame velocities the regression estimator uses.',
  estimatorSmoothing: 'The share of the newest frame in the ema estimator, at 90 Hz.',
  lateForgiveness: 'An assist: how far the fit moves a release after peak speed back toward the peak.',
  buttonTravel: 'How long a finger has been opening when an on/off button clicks.',
  leverage: 'Where velocity is measured: 0 at the felt centre, 1 at the object.',
  centersOfMass: 'The felt centre of each controller profile, in the right grip space.',
  inheritRigVelocity: 'Whether a throw also takes the motion of the player.',
  trackingGrace: 'How long a hold outlasts lost tracking.',
  dropSpeed: 'A slower release is a drop, not a throw.',
  boost: 'Multiplies the speed of throws, leaving gentle drops alone.',
  weight: 'How much the mass of an object slows its throw.',
  reach: 'How far from the hand the surface of an object can be taken.',
  gripsOnly: 'Whether an object can be taken only at its grip points.',
  occlusion: 'Whether walls stop a hand from taking or leaving things behind them.',
  holdMode: 'Whether a hold ends with its press or with the next one.',
  twoHands: 'What happens when a second hand grabs a held object.',
  breakForce: 'The push against something solid that tears the grip open.',
  catchAssist: 'How forgiving a catch is of an early or late press; 0 is not at all.',
  aimAssist: 'How far a throw is steered toward a registered target.',
  aimCone: 'How far off a throw may be and still be steered.',
  distanceGrab: 'Whether pointing and squeezing pulls an object to the hand.',
  distanceReach: 'How far a distance grab reaches.',
  palm: 'Whether an open palm pushes and bats things.',
  palmDelay: 'The least time after a release before the palm is solid again.',
  solidHands: 'Whether an empty hand stops at walls, nudges light things and can carry them on its palm.',
  respawn: 'Whether an object on the floor or out of bounds returns to its start.',
  respawnDelay: 'How long it lies there first.',
  respawnDistance: 'It also returns if it rests this far from its start, on anything. 0 turns this off.',
  floorHeight: 'The height of the floor that objects return from.',
  haptics: 'The strength of vibrations; 0 turns them off.',
};

function describeAll(): typeof settingDefinitions {
  const names = Object.keys(settingRules) as (keyof Settings)[];
  return Object.fromEntries(
    names.map((name) => [name, { ...structuredClone(settingRules[name]), about: sentences[name] }]),
  ) as typeof settingDefinitions;
}

/** Each setting's type, default, unit, range and meaning. */
export const settingDefinitions: { readonly [Name in keyof Settings]: SettingDefinition } =
  /* @__PURE__ */ describeAll();
