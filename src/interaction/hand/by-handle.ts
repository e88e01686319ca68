import type { Hand } from '../handles.js';
import type { World } from '../world.js';
import type { HandRecord } from './record.js';

/** What stands behind each hand that an app has. It has a file of its own, so that the hand model's chunk needs no more. */
export const handsByHandle = /* @__PURE__ */ new WeakMap<Hand, { world: World; hand: HandRecord }>();
