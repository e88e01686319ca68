import type { GrabbableRecord } from '../grabbable/record.js';
import { type HandRecord, handEvent } from '../hand/record.js';
import { vibrate } from '../holds/feedback.js';
import type { World } from '../world.js';
import { isFlying } from './availability.js';
import { pointedAt } from './pointing.js';
import { nearestInReach } from './reach.js';

// For this long, hovering over what the hand has just put down does not vibrate.
const QUIET_SECONDS = 0.5;

export function setHovered(world: World, hand: HandRecord, grabbable: GrabbableRecord | undefined): void {
  const before = hand.hover.replace(grabbable);
  if (grabbable === before) return;
  if (before) world.events.announce('unhover', handEvent(hand, before));
  if (!grabbable) return;
  world.events.announce('hover', handEvent(hand, grabbable));
  const { lastRelease } = hand;
  const quiet = grabbable === lastRelease.grabbable && hand.player.tracking.time - lastRelease.time <= QUIET_SECONDS;
  if (!quiet) vibrate(world, hand, grabbable, 'hover');
}

/** Finds what the hand would take, and remembers a passing object for a press that comes late. */
export function updateHover(world: World, hand: HandRecord): void {
  if (hand.tracking.jumped) hand.hover.forgetPassed();
  if (world.holds.graspOf(hand) || hand.player.character.passive) return;
  const nearest = nearestInReach(world, hand);
  if (nearest && isFlying(world, hand, nearest)) hand.hover.notePassing(nearest, hand.player.tracking.time);
  setHovered(world, hand, nearest ?? pointedAt(world, hand));
}
