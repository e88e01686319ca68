import { grabbingControl } from '../../grip/controls.js';
import type { MissCause } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { World } from '../world.js';
import { isAccepted, isAvailable, isOwnThrow } from './availability.js';
import { isHidden } from './occlusion.js';
import { distanceFromHand, isAtGrip } from './reach.js';
import type { Miss } from './state.js';

// In the player's metres. The search widens until it finds something, so that a large scene is not read whole.
const SEARCH_RADII = [0.25, 1, 4, 16];

function findCause(world: World, hand: HandRecord, grabbable: GrabbableRecord, distance: number): MissCause {
  const { attempt, tracking, player } = hand;
  const { reach, grabWith } = grabbable.settings;
  if (attempt.hasTried(grabbable)) return 'vetoed';
  if (distance > reach * player.tracking.rig.scale) return 'too-far';
  if (!grabbable.inPlay) return 'disabled';
  if (!grabbable.takeable || !isAccepted(world, hand, grabbable, 'reach')) return 'touch-only';
  if (!isAvailable(world, grabbable)) return world.sockets.of(grabbable) ? 'locked' : 'held';
  if (grabbable.settings.gripsOnly && !isAtGrip(world, hand, grabbable)) return 'not-a-grip';
  if (attempt.controls && !grabbingControl(attempt.controls, tracking.source, grabWith)) return 'wrong-button';
  if (world.settings.occlusion && isHidden(world, grabbable, hand.vantage)) return 'behind-wall';
  return isOwnThrow(world, hand, grabbable) ? 'just-thrown' : 'too-early';
}

function findNearest(world: World, hand: HandRecord): Miss {
  const { rig, rigVelocity } = hand.player.tracking;
  const miss: Miss = { grabbable: undefined, distance: Infinity, cause: 'too-far' };
  for (const radius of SEARCH_RADII) {
    const near: GrabbableRecord[] = [];
    world.grabbables.findNear(near, hand.tracking.grip.position, radius * rig.scale, rig.scale, rigVelocity);
    for (const grabbable of near) {
      const distance = Math.max(0, distanceFromHand(world, hand, grabbable));
      if (distance < miss.distance) Object.assign(miss, { grabbable, distance });
    }
    if (miss.distance <= radius * rig.scale) break;
  }
  if (miss.grabbable) miss.cause = findCause(world, hand, miss.grabbable, miss.distance);
  return miss;
}

/** Follows an attempt that has taken nothing. Once it is over, reports the object that came nearest during it. */
export function reportMiss(world: World, hand: HandRecord): void {
  const { attempt } = hand;
  const { miss } = attempt;
  if (world.holds.graspOf(hand) || !world.events.emitter.has('miss')) attempt.miss = undefined;
  else if (attempt.active) {
    const latest = findNearest(world, hand);
    // Once an object has been in reach, coming nearer still says nothing new.
    if (!miss || (miss.cause === 'too-far' && latest.distance < miss.distance)) attempt.miss = latest;
  } else if (miss) {
    const { grabbable, distance, cause } = miss;
    const object = grabbable?.removed ? undefined : grabbable?.handle;
    attempt.miss = undefined;
    world.events.announce('miss', { player: hand.player.handle, hand: hand.side, object, distance, cause });
  }
}
