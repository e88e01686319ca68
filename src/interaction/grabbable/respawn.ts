import { vec3 } from 'gl-matrix';
import { copyPose, createVec3, fromLocal, toLocal } from '../../math/pose.js';
import { takeAway } from '../holds/release.js';
import { findSocket } from '../sockets/find.js';
import { enterSocket } from '../sockets/sockets.js';
import { isFree } from '../targeting/availability.js';
import type { World } from '../world.js';
import type { GrabbableRecord } from './record.js';

// Two objects are in each other's way once the largest balls at their centres, shrunk by this, would overlap.
const INNER_SHARE = 0.9;

const point = createVec3();

/** An engine's queries know neither bodiless objects nor bodies that were placed since its last step. */
function blocksHome(other: GrabbableRecord, grabbable: GrabbableRecord): boolean {
  const { home } = grabbable;
  const { solid } = grabbable.mover;
  const otherSolid = other.mover.solid;
  const apart = vec3.squaredDistance(other.pose.position, home.position) > (solid.radius + otherSolid.radius) ** 2;
  if (other === grabbable || apart) return false;
  if (other.distanceTo(fromLocal(point, home, solid.center)) < -INNER_SHARE * solid.distance(solid.center)) return true;
  toLocal(point, home, fromLocal(point, other.pose, otherSolid.center));
  return solid.distance(point) < -INNER_SHARE * otherSolid.distance(otherSolid.center);
}

function tryRespawn(world: World, grabbable: GrabbableRecord): void {
  const { mover, home } = grabbable;
  if (world.holds.of(grabbable) || !mover.fits(home)) return;
  if (world.grabbables.all.some((other) => blocksHome(other, grabbable))) return;
  world.strays.delete(grabbable);
  takeAway(world, grabbable);
  mover.place(home);
  copyPose(grabbable.pose, home);
  vec3.zero(grabbable.velocity);
  world.grabbables.moved(grabbable);
  world.events.announce('respawn', { player: grabbable.lastHolder, object: grabbable.handle });
  const socket = findSocket(world, grabbable);
  // The socket's `accepts` may have removed it, or put it elsewhere.
  if (socket && !grabbable.removed && isFree(world, grabbable)) enterSocket(world, socket, grabbable);
}

export function requestRespawn(world: World, grabbable: GrabbableRecord): void {
  // A mounted object never leaves its place.
  if (grabbable.mount) return;
  world.strays.set(grabbable, { returnAt: world.clock.time, requested: true });
  tryRespawn(world, grabbable);
}

export function respawnStrays(world: World): void {
  if (world.strays.size === 0) return;
  for (const [grabbable, { returnAt }] of world.strays) if (returnAt <= world.clock.time) tryRespawn(world, grabbable);
}
