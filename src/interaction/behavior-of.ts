import type { Behavior } from './behavior.js';
import type { Grabbable } from './handles.js';

/** The behavior that an object was added with, or else `carry`. */
export const behaviorOf = (object: Grabbable): Behavior => object.ownBehavior;
