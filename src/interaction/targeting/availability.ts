import { vec3 } from 'gl-matrix';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { World } from '../world.js';

/** A further condition on what a hand may take. */
export type Eligibility = (world: World, hand: HandRecord, grabbable: GrabbableRecord) => boolean;

// Slower than this, relative to the player, an object is picked up and not caught.
const FLIGHT_SPEED = 0.5;
// A press this soon after a throw is the fingers' rebound, and no attempt to catch it.
const OWN_THROW_SECONDS = 0.25;

/** Whether it is in no hand and no socket. */
export const isFree = (world: World, grabbable: GrabbableRecord): boolean =>
  !world.holds.of(grabbable) && !world.sockets.of(grabbable);

export function isFlying(world: World, hand: HandRecord, grabbable: GrabbableRecord): boolean {
  const { rigVelocity, rig } = hand.player.tracking;
  const fast = vec3.squaredDistance(grabbable.velocity, rigVelocity) > (FLIGHT_SPEED * rig.scale) ** 2;
  return fast && isFree(world, grabbable) && !!grabbable.behavior.portable;
}

/** Whether an empty hand could take it if it were near enough. */
export function isAvailable(world: World, grabbable: GrabbableRecord): boolean {
  const hold = world.holds.of(grabbable);
  const { twoHands } = grabbable.settings;
  const socket = world.sockets.of(grabbable);
  // A key that is locked in can still be turned.
  if (socket?.locked && !socket.hooks?.standIn) return false;
  return grabbable.takeable && (!hold || twoHands === 'take-over' || (twoHands === 'share' && hold.grasps.length < 2));
}

export function isOwnThrow(world: World, hand: HandRecord, grabbable: GrabbableRecord): boolean {
  const { lastRelease, attempt } = hand;
  if (grabbable !== lastRelease.grabbable || lastRelease.kind !== 'throw') return false;
  const pressedAt = attempt.active ? attempt.startedAt : hand.player.tracking.time;
  return pressedAt - lastRelease.time < OWN_THROW_SECONDS && isFlying(world, hand, grabbable);
}

/** Whether the grabbable's behavior lets this hand take it. One that throws refuses. */
export function isAccepted(
  { events }: World,
  hand: HandRecord,
  { ownBehavior }: GrabbableRecord,
  kind: 'reach' | 'distance',
): boolean {
  try {
    return ownBehavior.accepts?.(hand.handle, kind) ?? true;
  } catch (error) {
    events.emitter.report(error);
    return false;
  }
}
