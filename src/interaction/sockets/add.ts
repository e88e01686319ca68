import { refuse } from '../../errors/refuse.js';
import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import { checkPose } from '../../math/checks.js';
import { clonePose, copyPose } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { clearStray } from '../grabbable/stray.js';
import type { Socket } from '../handles.js';
import { takeAway } from '../holds/release.js';
import type { SocketOptions } from '../options.js';
import { isFree } from '../targeting/availability.js';
import type { World } from '../world.js';
import { findParent } from './parent.js';
import type { SocketRecord } from './registry.js';
import { enterSocket, leaveSocket, moveSocket, willAccept } from './sockets.js';

const OPTIONS = { owner: 'addSocket()', names: ['pose', 'parent', 'radius', 'accepts'] };
const DEFAULT_RADIUS = 0.15;

function insert(world: World, socket: SocketRecord, grabbable: GrabbableRecord): boolean {
  if (!willAccept(world, socket, grabbable) || grabbable.removed) return false;
  takeAway(world, grabbable);
  // Its behavior has heard of the release, and may have put it elsewhere.
  if (grabbable.removed || !isFree(world, grabbable) || world.sockets.heldBy(socket)) return false;
  clearStray(world, grabbable);
  enterSocket(world, socket, grabbable);
  return true;
}

export function addSocket(world: World, options: SocketOptions): Socket {
  const pose = checkPose(options?.pose, "a socket's pose");
  const { node, ...fromApp } = options;
  const { radius = DEFAULT_RADIUS, accepts } = options;
  if (!(radius >= 0 && radius < Infinity)) refuse("a socket's radius must be a number of metres, 0 or more");
  warnOfUnknownOptions(world.warn, fromApp, OPTIONS);
  const parent = findParent(world, options);
  const { events, sockets } = world;

  const handle: Socket & { readonly heldObject: object | undefined } = {
    get held() {
      return sockets.heldBy(socket)?.handle;
    },
    get heldObject() {
      return sockets.heldBy(socket)?.sceneObject;
    },
    setPose(to) {
      copyPose(pose, checkPose(to, "a socket's pose"));
      moveSocket(world, socket);
    },
    insert: (object) => events.transact(() => insert(world, socket, world.grabbables.find(object))),
    eject() {
      const held = sockets.heldBy(socket);
      if (held) events.transact(() => leaveSocket(world, held));
    },
    remove() {
      sockets.all.delete(socket);
      handle.eject();
    },
  };
  const socket: SocketRecord = {
    handle,
    parent,
    pose,
    worldPose: clonePose(pose),
    radius,
    accepts,
    arrival: undefined,
  };
  sockets.all.add(socket);
  moveSocket(world, socket);
  return handle;
}
