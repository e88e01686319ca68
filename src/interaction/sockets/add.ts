import { refuse } from '../../errors/refuse.js';
import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import { checkPose } from '../../math/checks.js';
import { outPose } from '../../math/out-argument.js';
import { clonePose, copyPose, IDENTITY } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { clearStray } from '../grabbable/stray.js';
import type { Socket } from '../handles.js';
import { takeAway } from '../holds/release.js';
import type { SocketOptions } from '../options.js';
import { isFree } from '../targeting/availability.js';
import type { World } from '../world.js';
import { socketsByHandle } from './by-handle.js';
import { willAccept } from './find.js';
import { unhoverSocket } from './hover.js';
import { findParent, fromParent } from './parent.js';
import type { SocketRecord } from './registry.js';
import { enterSocket, leaveSocket, moveSocket } from './sockets.js';

const OPTIONS = { owner: 'addSocket()', names: ['pose', 'parent', 'radius', 'accepts', 'behavior', 'pointerDepth'] };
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
  const { radius = DEFAULT_RADIUS, accepts, behavior } = options;
  if (!(radius >= 0 && radius < Infinity)) refuse("a socket's radius must be a number of metres, 0 or more");
  warnOfUnknownOptions(world.warn, fromApp, OPTIONS);
  const parent = findParent(world, options);
  const { pointerDepth = parent?.belt ? Infinity : (behavior?.pointerDepth ?? 0) } = options;
  if (!(pointerDepth >= 0)) refuse("a socket's pointerDepth must be a number of metres, 0 or more");
  if (behavior !== undefined && !['keyhole', 'supply'].includes(behavior?.type)) {
    refuse("a socket's behavior must be what keyhole() or supply() returns");
  }
  const { events, sockets } = world;
  const hovering = (): GrabbableRecord[] =>
    [...sockets.hovers].filter(([, hover]) => hover.socket === socket).map(([grabbable]) => grabbable);

  const handle: Socket & { readonly heldObject: object | undefined } = {
    get held() {
      return sockets.heldBy(socket)?.handle;
    },
    get heldObject() {
      return sockets.heldBy(socket)?.sceneObject;
    },
    get hovered() {
      return hovering()[0]?.handle;
    },
    get locked() {
      return socket.locked;
    },
    set locked(locked) {
      socket.locked = locked;
    },
    refillDelay: 0,
    getPose: (out) => fromParent(outPose(world.warn, 'getPose', out), socket, pose),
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
      events.transact(() => {
        if (sockets.all.delete(socket)) socket.hooks?.remove?.();
        for (const grabbable of hovering()) unhoverSocket(world, grabbable);
        handle.eject();
      });
    },
  };
  const socket: SocketRecord = {
    handle,
    parent,
    pose,
    worldPose: clonePose(pose),
    radius,
    accepts,
    pointerDepth,
    locked: false,
    seat: IDENTITY,
    arrival: undefined,
  };
  socketsByHandle.set(handle, { world, socket });
  socket.hooks = behavior?.attach(handle);
  sockets.all.add(socket);
  moveSocket(world, socket);
  return handle;
}
