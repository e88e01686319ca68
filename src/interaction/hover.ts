import { buzz } from './feedback.js';
import { type HandRecord, handEvent } from './hand-record.js';
import { type Item, isFlying } from './item.js';
import { pointedAt } from './pointing.js';
import { nearestInReach } from './reach.js';
import { announce } from './world.js';

export function setHovered(hand: HandRecord, item: Item | undefined): void {
  const before = hand.hovered;
  if (item === before) return;
  hand.hovered = item;
  if (before) announce(hand.world, 'unhover', handEvent(hand, before));
  if (!item) return;
  announce(hand.world, 'hover', handEvent(hand, item));
  // What it has just put down is no news to the hand.
  if (item !== hand.released || hand.player.time - hand.releasedAt > 0.5) buzz(hand, item, 'hover');
}

/** Finds what the hand would take, and remembers a passing object for a press that comes late. */
export function updateHover(hand: HandRecord): void {
  if (hand.leapt) hand.passed = undefined;
  const nearest = hand.grasp ? undefined : nearestInReach(hand);
  if (nearest && isFlying(nearest, hand)) {
    hand.passed = nearest;
    hand.passedAt = hand.player.time;
  }
  setHovered(hand, nearest ?? (hand.grasp ? undefined : pointedAt(hand)));
}
