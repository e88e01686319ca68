import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { World } from '../world.js';
import { ridesOn } from './parent.js';
import type { SocketRecord } from './registry.js';

// In m/s. A faster release is a throw that happens to start near a socket.
const FASTEST_PLACING = 2;

const inLine = createVec3();

const isOpen = ({ sockets }: World, socket: SocketRecord): boolean =>
  sockets.all.has(socket) && !sockets.heldBy(socket);

export function willAccept(world: World, socket: SocketRecord, grabbable: GrabbableRecord): boolean {
  const { accepts } = socket;
  if (!isOpen(world, socket) || !grabbable.behavior.portable || ridesOn(world, socket, grabbable)) return false;
  // The app's callback may itself fill or remove the socket.
  return !accepts || (!!world.events.emitter.guard(() => accepts(grabbable.handle)) && isOpen(world, socket));
}

/** A mouse says nothing of depth, so it may do to hold the object in front of the socket or behind it. */
function isPointedAt({ worldPose, pointerDepth }: SocketRecord, radius: number, hand: HandRecord): boolean {
  const eye = hand.player.tracking.head?.position;
  const { source, grip } = hand.tracking;
  if (source !== 'pointer' || !eye) return false;
  const toSocket = vec3.distance(eye, worldPose.position);
  const toHand = vec3.distance(eye, grip.position);
  vec3.lerp(inLine, eye, grip.position, toSocket / toHand);
  return Math.abs(toSocket - toHand) < pointerDepth && vec3.distance(inLine, worldPose.position) <= radius / 2;
}

function isNear(socket: SocketRecord, grabbable: GrabbableRecord, distance: number, hand?: HandRecord): boolean {
  const { parent, worldPose } = socket;
  const radius = socket.radius * ((parent?.belt && parent.player?.tracking.rig.scale) ?? 1);
  const { solid } = grabbable;
  // The first test spares a detailed shape from being measured against every socket in every frame.
  if (distance <= radius + solid.radius && grabbable.distanceTo(worldPose.position) <= radius) return true;
  return !!hand && isPointedAt(socket, radius, hand);
}

/** The nearest socket that would take the grabbable where it is, if `hand` let it go at `speed`. */
export function findSocket(
  world: World,
  grabbable: GrabbableRecord,
  speed = 0,
  hand?: HandRecord,
): SocketRecord | undefined {
  if (speed > FASTEST_PLACING) return undefined;
  let nearest: SocketRecord | undefined;
  let least = Infinity;
  for (const socket of world.sockets.all) {
    const distance = vec3.distance(socket.worldPose.position, grabbable.pose.position);
    if (distance >= least || !isNear(socket, grabbable, distance, hand)) continue;
    if (!willAccept(world, socket, grabbable)) continue;
    nearest = socket;
    least = distance;
  }
  // A later socket's `accepts` may have filled or removed it.
  return nearest && isOpen(world, nearest) ? nearest : undefined;
}
