import { vec3 } from 'gl-matrix';
import { copyPose, createVec3, fromLocal, toLocal } from '../math/pose.js';
import type { Item } from './item.js';
import { fileItem } from './item-index.js';
import { takeAway } from './let-go.js';
import { gapTo } from './reach.js';
import { enterSocket, findSocket } from './sockets.js';
import { announce, removeFrom, type World } from './world.js';

const ON_FLOOR = 0.03;
// A bounce lower than this does not restart the wait.
const OFF_FLOOR = 0.3;
const RESTING_SPEED = 0.5;
const AT_HOME = 0.05;
// Seen from this far below, the nearest point of an object is its lowest.
const FAR_BELOW = 100;

const point = createVec3();

function heightAboveFloor(item: Item): number {
  const { position } = item.pose;
  const centerHeight = position[1] - item.settings.floorHeight;
  if (centerHeight - item.mover.solid.radius > OFF_FLOOR) return Infinity;
  vec3.set(point, position[0], position[1] - FAR_BELOW, position[2]);
  return centerHeight - FAR_BELOW + gapTo(item, point);
}

function isAstray(item: Item): boolean {
  const { position } = item.pose;
  const { bounds } = item.world;
  if (!item.settings.respawn || item.hold || item.socket) return false;
  if (vec3.squaredDistance(position, item.home.position) < AT_HOME ** 2) return false;
  for (let i = 0; bounds && i < 3; i++) if (position[i] < bounds.min[i] || position[i] > bounds.max[i]) return true;
  const height = heightAboveFloor(item);
  if (item.returnAt !== Infinity) return height < OFF_FLOOR;
  return height < -OFF_FLOOR || (height < ON_FLOOR && Math.abs(item.velocity[1]) < RESTING_SPEED);
}

function markStray(item: Item, delay: number): void {
  if (item.returnAt === Infinity) item.world.strays.push(item);
  item.returnAt = item.world.time + delay;
}

function forgetStray(item: Item): boolean {
  item.returnAt = Infinity;
  item.recalled = false;
  return removeFrom(item.world.strays, item);
}

/** Calls off an item's return, unless the app asked for it. */
export function clearStray(item: Item): void {
  if (item.recalled && item.slot >= 0) return;
  if (forgetStray(item)) announce(item.world, 'unstray', { player: item.lastHolder, object: item.handle });
}

/** Called whenever an item has moved. */
export function checkStray(item: Item): void {
  const waiting = item.returnAt !== Infinity;
  if (isAstray(item) === waiting) return;
  if (waiting) {
    clearStray(item);
    return;
  }
  const delay = item.settings.respawnDelay;
  markStray(item, delay);
  announce(item.world, 'stray', { player: item.lastHolder, object: item.handle, delay });
}

// An engine's queries know neither bodiless objects nor bodies placed since its last step.
function crowdsHome(other: Item, item: Item): boolean {
  const { solid } = item.mover;
  const { solid: otherSolid } = other.mover;
  const apart = vec3.squaredDistance(other.pose.position, item.home.position) > (solid.radius + otherSolid.radius) ** 2;
  if (other === item || apart) return false;
  if (gapTo(other, fromLocal(point, item.home, solid.center)) < -0.9 * solid.distance(solid.center)) return true;
  toLocal(point, item.home, fromLocal(point, other.pose, otherSolid.center));
  return solid.distance(point) < -0.9 * otherSolid.distance(otherSolid.center);
}

function tryReturn(item: Item): void {
  const { world, mover, home } = item;
  if (item.hold || !mover.fits(home) || world.index.items.some((other) => crowdsHome(other, item))) return;
  forgetStray(item);
  takeAway(item);
  mover.place(home);
  copyPose(item.pose, home);
  vec3.zero(item.velocity);
  fileItem(world.index, item);
  announce(world, 'respawn', { player: item.lastHolder, object: item.handle });
  const socket = findSocket(item);
  if (socket && item.slot >= 0 && !item.hold && !item.socket) enterSocket(socket, item);
}

export function recall(item: Item): void {
  markStray(item, 0);
  item.recalled = true;
  tryReturn(item);
}

export function returnStrays({ strays, time }: World): void {
  for (let i = strays.length - 1; i >= 0; i--) if (strays[i]?.returnAt <= time) tryReturn(strays[i]);
}
