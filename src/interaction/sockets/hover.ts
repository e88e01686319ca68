import type { GrabbableRecord } from '../grabbable/record.js';
import type { World } from '../world.js';
import { findSocket } from './find.js';
import type { SocketHover } from './registry.js';

function announce(
  world: World,
  name: 'sockethover' | 'socketunhover',
  grabbable: GrabbableRecord,
  hover: SocketHover,
): void {
  world.events.announce(name, { player: hover.player, socket: hover.socket.handle, object: grabbable.handle });
}

/** Ends the hover of a grabbable, if it has one. */
export function unhoverSocket(world: World, grabbable: GrabbableRecord): void {
  const hover = world.sockets.hovers.get(grabbable);
  world.sockets.hovers.delete(grabbable);
  if (hover) announce(world, 'socketunhover', grabbable, hover);
}

/** Finds the socket that would take each held object if it were let go. */
export function updateSocketHovers(world: World): void {
  const { hovers } = world.sockets;
  for (const hand of world.hands) {
    const hold = world.holds.graspOf(hand)?.hold;
    if (hold?.grasps[0].hand !== hand) continue;
    const { grabbable } = hold;
    const socket = findSocket(world, grabbable, hand.motion.smoothedSpeed, hand);
    // The socket's `accepts` may have ended the hold.
    if (hold.ended || socket === hovers.get(grabbable)?.socket) continue;
    unhoverSocket(world, grabbable);
    if (!socket) continue;
    const hover = { socket, player: hand.player.handle };
    hovers.set(grabbable, hover);
    announce(world, 'sockethover', grabbable, hover);
  }
}
