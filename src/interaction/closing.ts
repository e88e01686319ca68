import { firstAllowed } from './controls.js';
import { tryGrab } from './grab.js';
import type { HandRecord } from './hand-record.js';
import { type Item, isAvailable, isFlying } from './item.js';
import { pointedAt } from './pointing.js';
import { type Eligible, isOwnThrow, nearestInReach } from './reach.js';

// At a `catchAssist` of 1: a press takes what arrives this much later, or what left the hand's reach this much before.
const EARLY_SECONDS = 0.15;
const LATE_SECONDS = 0.1;
const MOST_ASSIST = 2;

const eligible: Eligible = (hand, item) => {
  const waited = hand.player.time - hand.closedAt;
  // Waiting is for catching, not for taking things out of other hands or from wherever the hand lands.
  if (waited > (item.hold || hand.leapt ? 0 : EARLY_SECONDS * item.settings.catchAssist)) return false;
  return !hand.vetoed.includes(item) && (hand.presses === 0 || !!firstAllowed(hand, hand.presses, item.settings));
};

function justPassed(hand: HandRecord): Item | undefined {
  const item = hand.passed;
  if (!item || item.hold || item.socket || !isAvailable(item) || isOwnThrow(hand, item)) return undefined;
  const late = hand.player.time - hand.passedAt;
  return late < LATE_SECONDS * item.settings.catchAssist && eligible(hand, item) ? item : undefined;
}

/** Goes on with a closing that has taken nothing so far. Says whether the hand took something. */
export function continueClosing(hand: HandRecord): boolean {
  if (hand.closedAt === -Infinity) return false;
  if (hand.player.time - hand.closedAt > EARLY_SECONDS * MOST_ASSIST || !hand.state.present) {
    stopClosing(hand);
    return false;
  }
  while (!hand.grasp && !hand.player.removed) {
    const near = nearestInReach(hand, eligible);
    const passed = near ? undefined : justPassed(hand);
    const item = near ?? passed ?? (hand.closedAt === hand.player.time ? pointedAt(hand, eligible) : undefined);
    if (!item) return false;
    const kind = near ? (isFlying(near, hand) ? 'catch' : 'reach') : passed ? 'catch' : 'distance';
    hand.vetoed.push(item);
    if (tryGrab(hand, item, kind)) return true;
  }
  return false;
}

/** Closes an empty hand: it takes what is in reach now, what has just passed, or what arrives in a moment. */
export function startClosing(hand: HandRecord): boolean {
  hand.closedAt = hand.player.time;
  hand.vetoed.length = 0;
  return continueClosing(hand);
}

export function stopClosing(hand: HandRecord): void {
  hand.closedAt = -Infinity;
  hand.presses = 0;
}
