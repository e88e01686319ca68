import { vec3 } from 'gl-matrix';
import { createVec3, toLocal } from '../math/pose.js';
import type { HandRecord } from './hand-record.js';
import { type Item, isAvailable } from './item.js';
import { isHidden } from './occlusion.js';
import { type Eligible, isOwnThrow } from './reach.js';

// How far off the ray an object's edge may be, per metre away: about 7 degrees.
const CONE = 0.12;

const seen = createVec3();

/** The item in plain sight that the hand points at most squarely, among those that can be pulled. */
export function pointedAt(hand: HandRecord, eligible?: Eligible): Item | undefined {
  const { world, state, ray } = hand;
  if (world.pullable === 0 || !state.tracked || !hand.pointing) return undefined;
  const { items } = world.index;
  const farthest = world.settings.distanceReach * state.rig.scale;
  let chosen: Item | undefined;
  let best = Infinity;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (!item.settings.distanceGrab || item.hold) continue;
    if (vec3.squaredDistance(item.pose.position, ray.position) > farthest * farthest) continue;
    toLocal(seen, ray, item.pose.position);
    const ahead = -seen[2];
    const aside = Math.sqrt(seen[0] * seen[0] + seen[1] * seen[1]);
    if (ahead <= 0 || aside > item.mover.solid.radius + CONE * ahead || aside / ahead >= best) continue;
    if (!isAvailable(item) || item.mover.jointed || isOwnThrow(hand, item)) continue;
    if ((eligible && !eligible(hand, item)) || isHidden(item, ray.position)) continue;
    chosen = item;
    best = aside / ahead;
  }
  return chosen;
}
