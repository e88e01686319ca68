import { vec3 } from 'gl-matrix';
import { createVec3 } from '../math/pose.js';
import { leadingControl } from './controls.js';
import type { HandRecord } from './hand-record.js';
import { type Item, isFlying } from './item.js';
import { gapTo } from './reach.js';

// An open hand cannot tell its meaning by its place, only by its motion. All of these are in the player's metres.
const WARY_GAP = 0.15;
const WARY_SECONDS = 0.05;
const SWAT_SPEED = 2;
const TOUCH_GAP = 0.02;
const OVERSHOOT = 0.03;
// Thicker things than this are not closed around, so a palm may always lean on them.
const GRASPABLE_RADIUS = 0.15;

const offset = createVec3();

const thickness = ({ mover: { solid } }: Item): number => Math.max(0, -solid.distance(solid.center));

const isTakeable = (hand: HandRecord, item: Item): boolean =>
  item.slot >= 0 && item.enabled && thickness(item) < GRASPABLE_RADIUS * hand.state.rig.scale;

/** Fast, and not braking as a reaching hand does. Toward a flying object, since a catcher moves across its path. */
function isSwatting(hand: HandRecord, item: Item): boolean {
  if (item.hold || Math.min(hand.speed, hand.lastSpeed) < SWAT_SPEED || hand.speed < 0.95 * hand.pace) return false;
  if (!isFlying(item, hand)) return true;
  vec3.normalize(offset, vec3.subtract(offset, item.pose.position, hand.state.grip.position));
  return vec3.dot(offset, hand.velocity) - vec3.dot(offset, hand.rigVelocity) > 0.7 * hand.speed * hand.state.rig.scale;
}

/** The nearest thing that the hand may be reaching for or about to catch. */
function findWanted(hand: HandRecord, closing: boolean): Item | undefined {
  const { grip, rig } = hand.state;
  let wanted: Item | undefined;
  let least = Infinity;
  for (let i = 0; i < hand.nearCount; i++) {
    const item = hand.near[i];
    if (!(closing ? item.enabled : isTakeable(hand, item)) || (!closing && isSwatting(hand, item))) continue;
    const gap = gapTo(item, grip.position);
    const wary = WARY_GAP * rig.scale + Math.sqrt(vec3.squaredDistance(item.velocity, hand.velocity)) * WARY_SECONDS;
    if (gap > wary || gap >= least) continue;
    wanted = item;
    least = gap;
  }
  return wanted;
}

/** A hand that goes on past the middle of a thing, still open, was not reaching for it: it pushes after all. */
function pushThrough(hand: HandRecord, item: Item | undefined, mayPush: boolean): void {
  const { grip, rig } = hand.state;
  const touch = TOUCH_GAP * rig.scale;
  if (!item || gapTo(item, grip.position) > (item === hand.brushed ? 3 * touch : touch)) {
    hand.brushed = undefined;
    return;
  }
  if (item !== hand.brushed) {
    hand.brushed = item;
    vec3.subtract(hand.entry, grip.position, item.pose.position);
    vec3.normalize(hand.entryDirection, vec3.subtract(offset, hand.velocity, hand.rigVelocity));
    if (isFlying(item, hand)) vec3.zero(hand.entryDirection);
  }
  // With no way in there is no way through, until the two have parted.
  if (!mayPush || hand.leapt || item.hold || item.socket) vec3.zero(hand.entryDirection);
  vec3.subtract(offset, vec3.subtract(offset, grip.position, item.pose.position), hand.entry);
  if (vec3.dot(offset, hand.entryDirection) > touch + thickness(item) + OVERSHOOT * rig.scale) {
    item.mover.shove(hand.entryDirection, vec3.dot(hand.velocity, hand.entryDirection));
  }
}

/** Keeps the palm solid, except where it would spoil a hold, a release, a reach or a catch. */
export function updatePalm(hand: HandRecord): void {
  const { world, state, player } = hand;
  if (!world.dynamics || player.removed) return;
  const free =
    world.settings.palm &&
    player.character.fingers !== false &&
    state.tracked &&
    state.source !== 'pointer' &&
    !hand.grasp &&
    player.time - hand.releasedAt >= world.settings.palmDelay;
  const pressure = state.controls[leadingControl(hand)];
  const closing = hand.closedAt !== -Infinity || (pressure.value > 0.15 && !pressure.closed && state.source !== 'hand');
  const wanted = free ? findWanted(hand, closing) : (hand.grasp?.item ?? hand.brushed);
  pushThrough(hand, wanted, free && !closing);
  if (free) hand.palm ??= world.dynamics.createPalm(hand.side);
  hand.palm?.move(state.grip, state.rig.scale, free && !wanted, hand.leapt);
}
