import { vec3 } from 'gl-matrix';
import { blendPoses, composePoses, createPose, type Pose, relativePose } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Player } from '../handles.js';
import type { World } from '../world.js';
import { updateSocketHovers } from './hover.js';
import { carrierOf, fromParent, hasLostParent } from './parent.js';
import type { SocketRecord } from './registry.js';
import { uprightPoseOf } from './upright.js';

const SLIDE_SECONDS = 0.1;

const sliding = createPose();

/** Where the socket's grabbable is in the world: on its way in, or in its place. */
export function poseInSocket(out: Pose, world: World, socket: SocketRecord): Pose {
  const { arrival, seat } = socket;
  fromParent(out, socket, socket.pose);
  if (!arrival) return composePoses(out, out, seat);
  const share = smoothstep((world.clock.time - arrival.time) / SLIDE_SECONDS);
  return composePoses(out, out, blendPoses(sliding, arrival.from, seat, share));
}

/** Works out where the socket is now, and keeps its grabbable there. */
export function moveSocket(world: World, socket: SocketRecord): void {
  fromParent(socket.worldPose, socket, socket.pose);
  const grabbable = world.sockets.heldBy(socket);
  if (!grabbable) return;
  if (socket.arrival && world.clock.time - socket.arrival.time >= SLIDE_SECONDS) socket.arrival = undefined;
  grabbable.mover.pin(poseInSocket(grabbable.pose, world, socket), carrierOf(world, socket)?.mover);
  world.grabbables.moved(grabbable);
}

/** A grabbable from a player's hand slides in, and any other is there at once. */
export function enterSocket(world: World, socket: SocketRecord, grabbable: GrabbableRecord, player?: Player): void {
  world.sockets.fill(socket, grabbable);
  const place = fromParent(socket.worldPose, socket, socket.pose);
  socket.seat = uprightPoseOf(grabbable.sceneGraph, grabbable.sceneObject);
  socket.arrival = player && { from: relativePose(createPose(), place, grabbable.pose), time: world.clock.time };
  vec3.zero(grabbable.velocity);
  moveSocket(world, socket);
  world.events.announce('socket', { player, socket: socket.handle, object: grabbable.handle });
}

export function leaveSocket(world: World, grabbable: GrabbableRecord, player?: Player): void {
  const socket = world.sockets.of(grabbable);
  if (!socket) return;
  world.sockets.empty(socket, grabbable);
  socket.arrival = undefined;
  grabbable.mover.pin();
  world.events.announce('unsocket', { player, socket: socket.handle, object: grabbable.handle });
}

/** Call it once the frame's holds have moved, since a socket may ride on something that is held. */
export function updateSockets(world: World): void {
  const { all } = world.sockets;
  if (all.size === 0) return;
  for (const socket of all) {
    socket.parent?.belt?.follow();
    if (hasLostParent(socket)) socket.handle.remove();
    else if (socket.parent || socket.arrival) moveSocket(world, socket);
  }
  updateSocketHovers(world);
  for (const socket of all) socket.hooks?.update();
}
