import { grabbingControl } from '../../grip/controls.js';
import type { GrabKind } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import { tryGrab } from '../holds/grab.js';
import type { World } from '../world.js';
import { type Eligibility, isFlying, isFree, isOwnThrow } from './availability.js';
import { pointedAt } from './pointing.js';
import { nearestInReach } from './reach.js';

// At a `catchAssist` of 1, a press takes what arrives this much later, or what left the hand's reach this much before.
const EARLY_SECONDS = 0.15;
const LATE_SECONDS = 0.1;
const MOST_CATCH_ASSIST = 2;

const secondsInto = ({ attempt, player }: HandRecord): number => player.tracking.time - attempt.startedAt;

const isEligible: Eligibility = (world, hand, grabbable) => {
  const { attempt, tracking } = hand;
  const { catchAssist, grabWith } = grabbable.settings;
  // Waiting is for catching, not for taking things out of other hands or from wherever the hand lands.
  const patience = world.holds.of(grabbable) || tracking.jumped ? 0 : EARLY_SECONDS * catchAssist;
  if (secondsInto(hand) > patience || attempt.hasTried(grabbable)) return false;
  return attempt.controls === 0 || !!grabbingControl(attempt.controls, tracking.source, grabWith);
};

function justPassed(world: World, hand: HandRecord): GrabbableRecord | undefined {
  const { passed, passedAt } = hand.hover;
  if (!passed?.inPlay || !isFree(world, passed) || isOwnThrow(world, hand, passed)) return undefined;
  const late = hand.player.tracking.time - passedAt;
  return late < LATE_SECONDS * passed.settings.catchAssist && isEligible(world, hand, passed) ? passed : undefined;
}

function nextCandidate(world: World, hand: HandRecord): [GrabbableRecord, GrabKind] | undefined {
  const near = nearestInReach(world, hand, isEligible);
  if (near) return [near, isFlying(world, hand, near) ? 'catch' : 'reach'];
  const passed = justPassed(world, hand);
  if (passed) return [passed, 'catch'];
  const distant = secondsInto(hand) === 0 ? pointedAt(world, hand, isEligible) : undefined;
  return distant && [distant, 'distance'];
}

/** Goes on with an attempt that has taken nothing so far. Says whether the hand took something. */
export function continueAttempt(world: World, hand: HandRecord): boolean {
  const { attempt } = hand;
  const expired = secondsInto(hand) > EARLY_SECONDS * MOST_CATCH_ASSIST || !hand.tracking.present;
  if (attempt.active && expired) attempt.stop();
  while (attempt.active && !world.holds.graspOf(hand) && !hand.player.removed) {
    const candidate = nextCandidate(world, hand);
    if (!candidate) return false;
    attempt.noteTried(candidate[0]);
    if (tryGrab(world, hand, ...candidate)) return true;
  }
  return false;
}

/** Closes an empty hand. It takes what is in reach now, what has just passed, or what arrives in a moment. */
export function startAttempt(world: World, hand: HandRecord): boolean {
  hand.attempt.start(hand.player.tracking.time);
  return continueAttempt(world, hand);
}
