import { vec3 } from 'gl-matrix';
import { blendPoses, clonePose, copyPose, createPose, type Pose } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import type { Player, Socket, SocketOptions } from './handles.js';
import type { Item } from './item.js';
import { fileItem } from './item-index.js';
import { gapTo } from './reach.js';
import { announce, type World } from './world.js';

export interface SocketRecord {
  readonly pose: Pose;
  readonly radius: number;
  readonly accepts: SocketOptions['accepts'];
  readonly handle: Socket;
  item: Item | undefined;
  /** While the item slides in. */
  arrival: { from: Pose; at: number } | undefined;
}

const SLIDE_SECONDS = 0.1;
// A faster release is a throw that happens to start near a socket.
const FASTEST_PLACING = 2;

const pose = createPose();

export function willAccept(socket: SocketRecord, item: Item): boolean {
  const { accepts } = socket;
  if (socket.item || item.mover.jointed) return false;
  return !accepts || !!item.world.emitter.guard(() => accepts(item.handle));
}

/** The nearest socket that would take the item where it is. */
export function findSocket(item: Item, speed = 0): SocketRecord | undefined {
  if (speed > FASTEST_PLACING) return undefined;
  const distance = (socket: SocketRecord): number => vec3.distance(socket.pose.position, item.pose.position);
  return item.world.sockets
    .filter((socket) => gapTo(item, socket.pose.position) <= socket.radius)
    .sort((a, b) => distance(a) - distance(b))
    .find((socket) => willAccept(socket, item) && !socket.item && item.world.sockets.includes(socket));
}

export function pinInSocket({ item, arrival, pose: seat }: SocketRecord): void {
  if (!item) return;
  const { world, mover } = item;
  if (arrival) blendPoses(pose, arrival.from, seat, smoothstep((world.time - arrival.at) / SLIDE_SECONDS));
  else copyPose(pose, seat);
  mover.pin(pose);
  copyPose(item.pose, pose);
  fileItem(world.index, item);
}

/** An item from a player's hand slides in; any other is there at once. */
export function enterSocket(socket: SocketRecord, item: Item, player?: Player): void {
  socket.item = item;
  item.socket = socket;
  socket.arrival = player && { from: clonePose(item.pose), at: item.world.time };
  if (!player) item.mover.place(socket.pose);
  pinInSocket(socket);
  announce(item.world, 'socket', { player, socket: socket.handle, object: item.handle });
}

export function leaveSocket(item: Item | undefined, player?: Player): void {
  const socket = item?.socket;
  if (!socket) return;
  socket.item = item.socket = undefined;
  item.mover.pin();
  announce(item.world, 'unsocket', { player, socket: socket.handle, object: item.handle });
}

export function updateSockets({ sockets, time }: World): void {
  for (let i = 0; i < sockets.length; i++) {
    const socket = sockets[i];
    if (!socket.arrival) continue;
    if (time - socket.arrival.at >= SLIDE_SECONDS) socket.arrival = undefined;
    pinInSocket(socket);
  }
}
