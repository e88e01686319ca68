import type { Socket } from '../handles.js';
import type { World } from '../world.js';
import type { SocketRecord } from './registry.js';

export interface FoundSocket {
  world: World;
  socket: SocketRecord;
}

/** What stands behind each socket, for the behaviors that an app imports only if it wants them. */
export const socketsByHandle = /* @__PURE__ */ new WeakMap<Socket, FoundSocket>();
