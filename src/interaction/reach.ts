import { vec3 } from 'gl-matrix';
import { createVec3, toLocal, type Vec3 } from '../math/pose.js';
import type { HandRecord } from './hand-record.js';
import { type Item, isAvailable, isFlying } from './item.js';
import { findNear, type Probe } from './item-index.js';
import { isHidden } from './occlusion.js';

/** Whether a hand may have this item now. */
export type Eligible = (hand: HandRecord, item: Item) => boolean;

// Covers the pinch point's distance from the grip, and the palm's wariness of what is near.
const SLACK = 0.2;
const SWEEP_SPACING = 0.02;
const MOST_SWEEP_POINTS = 32;
// A press this soon after a throw is the fingers' rebound, and no attempt to catch it.
const OWN_THROW_SECONDS = 0.25;

const probe: Probe = { position: createVec3(), slack: 0.5, scale: 0.5 };
const local = createVec3();
const point = createVec3();
const closing = createVec3();

/** From a point in the world to the item's surface; negative inside. */
export const gapTo = (item: Item, from: Vec3): number => item.mover.solid.distance(toLocal(local, item.pose, from));

/** The least gap during the last frame, so that nothing fast slips between two of them. */
function sweptGap(hand: HandRecord, item: Item): number {
  const { grip, elapsed, rig } = hand.state;
  vec3.subtract(closing, item.velocity, hand.velocity);
  const travel = Math.sqrt(vec3.squaredLength(closing)) * elapsed;
  const points = Math.min(MOST_SWEEP_POINTS, Math.ceil(travel / (SWEEP_SPACING * rig.scale)));
  let least = Infinity;
  for (let i = 1; i <= points; i++) {
    vec3.scaleAndAdd(point, grip.position, closing, (elapsed * i) / points);
    least = Math.min(least, gapTo(item, point));
  }
  return least;
}

/** Collects the few items that are anywhere near the hand, for every other question about this frame. */
export function gatherNear(hand: HandRecord): void {
  const { state } = hand;
  vec3.copy(probe.position, state.grip.position);
  probe.scale = state.rig.scale;
  probe.slack = SLACK * probe.scale + Math.sqrt(vec3.squaredLength(hand.velocity)) * state.elapsed;
  hand.nearCount = state.tracked ? findNear(hand.near, hand.world.index, probe) : 0;
}

export function isOwnThrow(hand: HandRecord, item: Item): boolean {
  if (item !== hand.released || !hand.threw || !isFlying(item, hand)) return false;
  return (hand.closedAt === -Infinity ? hand.player.time : hand.closedAt) - hand.releasedAt < OWN_THROW_SECONDS;
}

/** The eligible item nearest to the hand, among those in reach. */
export function nearestInReach(hand: HandRecord, eligible?: Eligible): Item | undefined {
  const { grip, rig, source } = hand.state;
  let nearest: Item | undefined;
  let best = Infinity;
  for (let i = 0; i < hand.nearCount; i++) {
    const item = hand.near[i];
    if (!isAvailable(item) || isOwnThrow(hand, item)) continue;
    let gap = gapTo(item, grip.position);
    if (source === 'hand') gap = Math.min(gap, gapTo(item, hand.pinchPoint));
    if (item.settings.catchAssist > 0 && isFlying(item, hand)) gap = Math.min(gap, sweptGap(hand, item));
    if (gap > item.settings.reach * rig.scale) continue;
    // Among things that the hand is inside, a key beats the crate that it lies in.
    const score = Math.max(0, gap) + 1e-3 * Math.sqrt(vec3.squaredDistance(item.pose.position, grip.position));
    if (score >= best || (eligible && !eligible(hand, item))) continue;
    if (hand.world.settings.occlusion && isHidden(item, hand.vantage)) continue;
    nearest = item;
    best = score;
  }
  return nearest;
}
