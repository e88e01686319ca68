import type { Estimate } from '../../physics/dynamics.js';
import { cancelHold } from '../holds/release.js';
import { leaveSocket } from '../sockets/sockets.js';
import { setHovered } from '../targeting/hover.js';
import type { World } from '../world.js';
import type { GrabbableRecord } from './record.js';
import { checkStray, clearStray } from './stray.js';

/** Reads where the grabbable is now. */
export function refreshGrabbable(world: World, grabbable: GrabbableRecord): void {
  if (grabbable.removed) return;
  if (!grabbable.mover.alive) {
    removeGrabbable(world, grabbable);
    return;
  }
  grabbable.read();
  world.grabbables.moved(grabbable);
  checkStray(world, grabbable);
}

/** With an estimate, it is read only if something asks where it is. Says whether its every move has to be heard of. */
export function onGrabbableMoved(world: World, grabbable: GrabbableRecord, estimate?: Estimate): boolean {
  const { respawn } = grabbable.settings;
  if (!estimate || respawn) refreshGrabbable(world, grabbable);
  else {
    grabbable.notePosition(estimate.position);
    world.grabbables.movedTo(grabbable, estimate.position, estimate.velocity);
  }
  return respawn || !!(grabbable.onChange ?? grabbable.riders);
}

/** Works out the grabbable's settings again, after its own or the interaction's have changed. */
export function resolveSettings(world: World, grabbable: GrabbableRecord): void {
  if (grabbable.removed) return;
  const { ownSettings, gripPoints } = grabbable;
  // A grip that aims is of no use unless a second hand may join the first.
  const own = gripPoints.some(({ aims }) => aims) ? { twoHands: 'share' as const, ...ownSettings } : ownSettings;
  const settings = Object.keys(own).length > 0 ? Object.freeze({ ...world.settings, ...own }) : world.settings;
  world.grabbables.setSettings(grabbable, settings);
  refreshGrabbable(world, grabbable);
}

/** Cancels the grabbable's hold, and ends every hover over it. */
export function withdrawFromHands(world: World, grabbable: GrabbableRecord): void {
  cancelHold(world, grabbable, grabbable.removed ? 'removed' : 'disabled');
  for (const hand of world.hands) if (hand.hover.current === grabbable) setHovered(world, hand, undefined);
}

/** Removes the grabbable without calling its behavior's `detach`. */
export function discardGrabbable(world: World, grabbable: GrabbableRecord): void {
  if (grabbable.removed) return;
  // First, so that a behavior's `release` hook can neither remove it a second time nor put it in a hand.
  world.grabbables.remove(grabbable);
  withdrawFromHands(world, grabbable);
  leaveSocket(world, grabbable);
  clearStray(world, grabbable);
  grabbable.mount?.dispose();
  grabbable.mover.dispose();
  grabbable.onRemoved?.();
}

export function removeGrabbable(world: World, grabbable: GrabbableRecord): void {
  if (grabbable.removed) return;
  discardGrabbable(world, grabbable);
  world.events.emitter.guard(() => grabbable.ownBehavior.detach?.(grabbable.handle));
}
