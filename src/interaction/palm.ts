import { vec3 } from 'gl-matrix';
import { leadingControl } from './controls.js';
import type { HandRecord } from './hand-record.js';
import { type Item, isFlying } from './item.js';
import { pushThrough } from './push.js';
import { gapTo } from './reach.js';

// An open hand cannot tell its meaning by its place, only by its motion. All of these are in the player's metres.
const WARY_GAP = 0.15;
const WARY_SECONDS = 0.05;
// The least speed of a blow, and the least share of its recent pace. A reach for what lies still can be brisk, but
// a catcher's hand has nearly stopped when the ball comes.
const SWAT = { speed: 2.5, pace: 0.98 };
const BAT = { speed: 1.4, pace: 0.85 };

/** Fast, not braking as a reaching hand does, and not travelling with the item as a thrower's or catcher's does. */
function isSwatting(hand: HandRecord, item: Item): boolean {
  const { speed, motion } = hand;
  const least = isFlying(item, hand) ? BAT : SWAT;
  if (item.hold || Math.min(speed, hand.lastSpeed) < least.speed || speed < least.pace * hand.pace) return false;
  const gaining = vec3.dot(motion, hand.velocity) - vec3.dot(motion, item.velocity);
  return gaining > least.speed * speed * hand.state.rig.scale ** 2;
}

/** Whether anything near may be what the hand is reaching for or about to catch. */
function isWary(hand: HandRecord, closing: boolean): boolean {
  const { grip, rig } = hand.state;
  for (let i = 0; i < hand.nearCount; i++) {
    const item = hand.near[i];
    const wary = WARY_GAP * rig.scale + Math.sqrt(vec3.squaredDistance(item.velocity, hand.velocity)) * WARY_SECONDS;
    if (item.enabled && gapTo(item, grip.position) <= wary && (closing || !isSwatting(hand, item))) return true;
  }
  return false;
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
    !hand.clenched &&
    player.time - hand.releasedAt >= world.settings.palmDelay;
  const pressure = state.controls[leadingControl(hand)];
  const closing = hand.closedAt !== -Infinity || (pressure.value > 0.15 && !pressure.closed && state.source !== 'hand');
  pushThrough(hand, free && !closing);
  if (free) hand.palm ??= world.dynamics.createPalm(hand.side);
  hand.palm?.move(state.grip, state.rig.scale, free && !isWary(hand, closing), hand.leapt);
}
