import { settingRules } from '../../settings/settings.js';
import {
  boolean,
  choice,
  direction,
  either,
  inDegrees,
  number,
  numbers,
  positive,
  propertyOf,
  range,
  rotation,
  type Schema,
  selector,
  text,
  vector,
} from './properties.js';

function settings(perObject: boolean): Schema {
  const schema: Schema = {};
  for (const [name, rule] of Object.entries(settingRules)) {
    const property = propertyOf(rule);
    if (property && (rule.perObject || !perObject)) schema[name] = property;
  }
  return schema;
}

const metres = () => number('a number of metres');
const angle = () => inDegrees(number('an angle in degrees'));
const momentum = () => either(boolean(), positive('seconds'));
const limit = (example: string) => either(boolean(), range(example));

export const SCENE_SCHEMA: Schema = {
  physics: boolean(true),
  gravity: vector('0 -9.81 0'),
  pointer: boolean(true),
  showHands: boolean(true),
  highlight: boolean(true),
  ghost: boolean(true),
  moveRig: boolean(true),
  ...settings(false),
};

/** Every name has the prefix, since A-Frame has a `grabbable`, and its physics add-ons have a `body`. */
export const ENTITY_SCHEMAS: Record<string, Schema> = {
  'handfeel-grabbable': { enabled: boolean(true), ...settings(true) },
  'handfeel-body': {
    type: choice(['dynamic', 'static', 'kinematic'], 'dynamic'),
    collider: choice(['convex', 'hollow']),
    mass: positive('kilograms'),
    size: positive('metres'),
    friction: number('a number, 0 or more', 0),
    restitution: number('a number from 0 to 1', 0, 1),
  },
  'handfeel-grip': {
    position: vector('0 0 0'),
    rotation: rotation(),
    end: vector(),
    node: text(),
    endNode: text(),
    oriented: boolean(),
    aims: boolean(),
    hand: choice(['left', 'right']),
    src: text(),
  },
  'handfeel-socket': {
    radius: positive('metres'),
    accepts: selector(),
    holds: selector(),
    locked: boolean(false),
    ghost: boolean(),
    pointerDepth: number('a number of metres, 0 or more', 0),
    belt: vector(),
    beltRotation: rotation(),
    keyhole: boolean(false),
    freeAt: inDegrees(either(choice(['any']), numbers('angles in degrees, such as "0 180"'))),
    supply: text(),
    limit: number('a number, 1 or more', 1),
  },
  'handfeel-hinge': {
    axis: direction('0 1 0'),
    range: inDegrees(range('-45 45')),
    step: inDegrees(positive('degrees')),
    rest: angle(),
    value: angle(),
    momentum: momentum(),
  },
  'handfeel-slider': {
    axis: direction('0 0 1'),
    range: range('0 0.3'),
    step: positive('metres'),
    rest: metres(),
    value: metres(),
    momentum: momentum(),
  },
  'handfeel-button': {
    axis: direction('0 -1 0'),
    travel: { ...positive('metres'), default: 0.01 },
    latch: boolean(),
    grab: boolean(),
    pressed: boolean(false),
  },
  'handfeel-climbable': {
    fling: either(boolean(), number('a number, 0 or more', 0)),
    fall: boolean(),
    gravity: number('a number, 0 or more', 0),
    floor: metres(),
  },
  'handfeel-transformable': {
    translate: boolean(true),
    translateX: limit('-1 1'),
    translateY: limit('-1 1'),
    translateZ: limit('-1 1'),
    rotate: boolean(true),
    rotateX: inDegrees(limit('-45 45')),
    rotateY: inDegrees(limit('-45 45')),
    rotateZ: inDegrees(limit('-45 45')),
    scale: limit('0.5 4'),
    scaleX: limit('0.5 4'),
    scaleY: limit('0.5 4'),
    scaleZ: limit('0.5 4'),
  },
};
