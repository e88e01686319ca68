import { vec3 } from 'gl-matrix';
import { blendPoses, clonePose, copyPose } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Player } from '../handles.js';
import type { World } from '../world.js';
import type { SocketRecord } from './registry.js';

const SLIDE_SECONDS = 0.1;
// In m/s. A faster release is a throw that happens to start near a socket.
const FASTEST_PLACING = 2;

const isOpen = ({ sockets }: World, socket: SocketRecord): boolean =>
  sockets.all.has(socket) && !sockets.heldBy(socket);

export function willAccept(world: World, socket: SocketRecord, grabbable: GrabbableRecord): boolean {
  const { accepts } = socket;
  if (!isOpen(world, socket) || !grabbable.behavior.portable) return false;
  // The app's callback may itself fill or remove the socket.
  return !accepts || (!!world.events.emitter.guard(() => accepts(grabbable.handle)) && isOpen(world, socket));
}

/** The nearest socket that would take the grabbable where it is, if it were let go at `speed`. */
export function findSocket(world: World, grabbable: GrabbableRecord, speed = 0): SocketRecord | undefined {
  if (speed > FASTEST_PLACING) return undefined;
  const distance = (socket: SocketRecord): number => vec3.distance(socket.pose.position, grabbable.pose.position);
  return [...world.sockets.all]
    .filter((socket) => grabbable.distanceTo(socket.pose.position) <= socket.radius)
    .sort((a, b) => distance(a) - distance(b))
    .find((socket) => willAccept(world, socket, grabbable));
}

export function pinInSocket(world: World, socket: SocketRecord, grabbable: GrabbableRecord): void {
  const { arrival } = socket;
  const { pose } = grabbable;
  const share = arrival ? (world.clock.time - arrival.time) / SLIDE_SECONDS : 1;
  if (arrival && share < 1) blendPoses(pose, arrival.from, socket.pose, smoothstep(share));
  else {
    socket.arrival = undefined;
    copyPose(pose, socket.pose);
  }
  grabbable.mover.pin(pose);
  world.grabbables.moved(grabbable);
}

/** A grabbable from a player's hand slides in, and any other is there at once. */
export function enterSocket(world: World, socket: SocketRecord, grabbable: GrabbableRecord, player?: Player): void {
  world.sockets.fill(socket, grabbable);
  socket.arrival = player && { from: clonePose(grabbable.pose), time: world.clock.time };
  if (!player) grabbable.mover.place(socket.pose);
  vec3.zero(grabbable.velocity);
  pinInSocket(world, socket, grabbable);
  world.events.announce('socket', { player, socket: socket.handle, object: grabbable.handle });
}

export function leaveSocket(world: World, grabbable: GrabbableRecord, player?: Player): void {
  const socket = world.sockets.of(grabbable);
  if (!socket) return;
  world.sockets.empty(socket, grabbable);
  grabbable.mover.pin();
  world.events.announce('unsocket', { player, socket: socket.handle, object: grabbable.handle });
}

export function updateSockets(world: World): void {
  world.sockets.forEachFilled((grabbable, socket) => {
    if (socket.arrival) pinInSocket(world, socket, grabbable);
  });
}
