import type { Release, ReleaseCause } from '../../throwing/release.js';
import type { ReleaseEvent } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { handEvent } from '../hand/record.js';
import { unhoverSocket } from '../sockets/hover.js';
import type { SocketRecord } from '../sockets/registry.js';
import { enterSocket, leaveSocket } from '../sockets/sockets.js';
import type { World } from '../world.js';
import { estimateRelease, estimateSharedThrow } from './estimate.js';
import { vibrate } from './feedback.js';
import { launch, withoutMotion } from './launch.js';
import type { GraspRecord } from './registry.js';

/** A release that the player did not mean. */
interface Forced {
  kind: 'cancel' | 'break';
  cause: ReleaseCause;
  otherBody?: unknown;
}

// Two hands that open within this many seconds make one throw.
const TOGETHER_SECONDS = 0.1;

/** Empties the hand and queues its `release` event, which is returned, since a launch may yet change it. */
function removeGrasp(world: World, grasp: GraspRecord, release: Release): ReleaseEvent {
  const { hand, use } = grasp;
  const { grabbable } = grasp.hold;
  const event = Object.assign(release, handEvent(hand, grabbable), { detectedAt: hand.player.tracking.stamp });
  world.holds.remove(grasp);
  if (grasp.hold.ended) unhoverSocket(world, grabbable);
  hand.lastRelease.remember(grabbable, release.kind, hand.player.tracking.time);
  hand.press.holdEnded();
  if (use.pressed || use.value > 0) {
    world.events.announce('use', { ...handEvent(hand, grabbable), value: 0, pressed: false });
  }
  world.events.announce('release', event);
  return event;
}

function removeByForce(world: World, grasp: GraspRecord, { kind, cause, otherBody }: Forced): ReleaseEvent {
  const event = removeGrasp(world, grasp, estimateRelease(grasp, { kind }));
  return Object.assign(event, { cause }, kind === 'break' && world.grabbables.describe(otherBody));
}

/** It comes last in a release, so that the hook finds nothing half done. */
function tellBehavior(world: World, { hold, handle }: GraspRecord, event: ReleaseEvent): void {
  world.events.emitter.guard(() => hold.grabbable.behavior.release?.(hold.handle, handle, { ...event }));
}

/** Ends one hand's grasp without freeing the object, which another hand keeps or is about to take. */
export function transfer(world: World, grasp: GraspRecord, forced?: Forced): void {
  const event = forced
    ? removeByForce(world, grasp, forced)
    : removeGrasp(world, grasp, estimateRelease(grasp, { kind: 'transfer' }));
  if (!grasp.hold.ended) grasp.hold.grabbable.mover.hold();
  tellBehavior(world, grasp, event);
}

function releaseByForce(world: World, grasp: GraspRecord, forced: Forced): void {
  const { grabbable } = grasp.hold;
  const event = removeByForce(world, grasp, forced);
  if (forced.kind === 'break') vibrate(world, grasp.hand, grabbable, 'impact');
  grabbable.mover.letGo();
  tellBehavior(world, grasp, event);
}

function releaseOnPurpose(world: World, grasp: GraspRecord): void {
  const { hand } = grasp;
  const { grabbable, sharedThrow } = grasp.hold;
  const together = sharedThrow && hand.player.tracking.stamp - sharedThrow.detectedAt <= TOGETHER_SECONDS;
  const release = together ? sharedThrow : estimateRelease(grasp, { control: hand.press.openingBy });
  const event = removeGrasp(world, grasp, release);
  vibrate(world, hand, grabbable, 'release');
  launch(world, hand, grabbable, event);
  tellBehavior(world, grasp, event);
  if (!grabbable.behavior.throws && event.kind !== 'place') withoutMotion(event, 'drop');
}

/** Opens a hand. Unless that is `forced`, the player meant it, and the object is thrown, dropped or placed. */
export function letGo(world: World, grasp: GraspRecord, forced?: Forced): void {
  const staying = grasp.hold.grasps.find((other) => other !== grasp);
  if (staying) {
    if (!forced) grasp.hold.sharedThrow = estimateSharedThrow(grasp, staying);
    transfer(world, grasp, forced);
  } else if (forced) releaseByForce(world, grasp, forced);
  else releaseOnPurpose(world, grasp);
}

/** Takes an object from the only hand on it, which may still be closed, into a socket. */
export function placeInSocket(world: World, grasp: GraspRecord, socket: SocketRecord): void {
  const { grabbable } = grasp.hold;
  const event = removeGrasp(world, grasp, estimateRelease(grasp, { kind: 'place' }));
  grabbable.mover.letGo();
  enterSocket(world, socket, grabbable, grasp.hand.player.handle);
  tellBehavior(world, grasp, event);
}

function endHold(world: World, grabbable: GrabbableRecord, forced: Forced): void {
  const hold = world.holds.of(grabbable);
  while (hold && !hold.ended) letGo(world, hold.grasps[hold.grasps.length - 1], forced);
}

/** Ends a grabbable's hold for every hand on it. */
export const cancelHold = (world: World, grabbable: GrabbableRecord, cause: ReleaseCause): void =>
  endHold(world, grabbable, { kind: 'cancel', cause });

export const breakHold = (world: World, grabbable: GrabbableRecord): void =>
  endHold(world, grabbable, { kind: 'break', ...grabbable.mover.explainBreak() });

/** Frees a grabbable to be put elsewhere: from hands, from a socket, and from a launch that waits for its listeners. */
export function takeAway(world: World, grabbable: GrabbableRecord): void {
  cancelHold(world, grabbable, 'moved');
  leaveSocket(world, grabbable);
  if (!world.holds.of(grabbable)) grabbable.mover.letGo();
}
