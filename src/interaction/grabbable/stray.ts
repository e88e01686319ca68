import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import type { World } from '../world.js';
import type { GrabbableRecord } from './record.js';

// In metres. A bounce lower than `OFF_FLOOR` does not restart the wait.
const ON_FLOOR = 0.03;
const OFF_FLOOR = 0.3;
const AT_HOME = 0.05;
// In m/s. Above the floor, a thing has to be still for the wait to begin, and a nudge does not restart it.
const RESTING_SPEED = 0.5;
const STILL_SPEED = 0.03;
// Seen from this far below, the nearest point of an object is its lowest.
const FAR_BELOW = 100;

const point = createVec3();

function heightAboveFloor(grabbable: GrabbableRecord): number {
  const { position } = grabbable.pose;
  const originHeight = position[1] - grabbable.settings.floorHeight;
  if (originHeight - grabbable.mover.solid.radius > OFF_FLOOR) return Infinity;
  vec3.set(point, position[0], position[1] - FAR_BELOW, position[2]);
  return originHeight - FAR_BELOW + grabbable.distanceTo(point);
}

function isOutOfBounds({ bounds }: World, { pose: { position } }: GrabbableRecord): boolean {
  for (let axis = 0; bounds && axis < 3; axis++) {
    if (position[axis] < bounds.min[axis] || position[axis] > bounds.max[axis]) return true;
  }
  return false;
}

function restsOutOfReach(world: World, grabbable: GrabbableRecord, fromHome: number): boolean {
  const { respawnDistance } = grabbable.settings;
  if (respawnDistance === 0 || fromHome < respawnDistance) return false;
  return vec3.length(grabbable.velocity) < (world.strays.has(grabbable) ? RESTING_SPEED : STILL_SPEED);
}

function isStray(world: World, grabbable: GrabbableRecord): boolean {
  if (!grabbable.settings.respawn || world.holds.of(grabbable) || world.sockets.of(grabbable)) return false;
  if (grabbable.mount) return false;
  const fromHome = vec3.distance(grabbable.pose.position, grabbable.home.position);
  if (fromHome < AT_HOME) return false;
  if (isOutOfBounds(world, grabbable) || restsOutOfReach(world, grabbable, fromHome)) return true;
  const height = heightAboveFloor(grabbable);
  if (world.strays.has(grabbable)) return height < OFF_FLOOR;
  return height < -OFF_FLOOR || (height < ON_FLOOR && Math.abs(grabbable.velocity[1]) < RESTING_SPEED);
}

/** Calls off a grabbable's respawn, unless the app asked for it. */
export function clearStray(world: World, grabbable: GrabbableRecord): void {
  const stray = world.strays.get(grabbable);
  if (!stray || (stray.requested && !grabbable.removed)) return;
  world.strays.delete(grabbable);
  world.events.announce('unstray', { player: grabbable.lastHolder, object: grabbable.handle });
}

/** Starts or calls off the wait for a respawn. Call it whenever a grabbable has moved. */
export function checkStray(world: World, grabbable: GrabbableRecord): void {
  if (!isStray(world, grabbable)) {
    clearStray(world, grabbable);
  } else if (!world.strays.has(grabbable)) {
    const delay = grabbable.settings.respawnDelay;
    world.strays.set(grabbable, { returnAt: world.clock.time + delay, requested: false });
    world.events.announce('stray', { player: grabbable.lastHolder, object: grabbable.handle, delay });
  }
}
