import { refuse } from '../errors/refuse.js';
import { checkPose } from '../math/checks.js';
import { copyPose } from '../math/pose.js';
import type { Socket, SocketOptions } from './handles.js';
import { itemOf } from './item-life.js';
import { takeAway } from './let-go.js';
import { clearStray } from './respawn.js';
import { enterSocket, leaveSocket, pinInSocket, type SocketRecord, willAccept } from './sockets.js';
import { removeFrom, transact, type World } from './world.js';

export function addSocket(world: World, options: SocketOptions): Socket {
  const pose = checkPose(options?.pose, "a socket's pose");
  const { radius = 0.15, accepts } = options;
  if (!(radius >= 0 && radius < Infinity)) refuse("a socket's radius must be a number of metres, 0 or more");

  const handle: Socket = {
    get held() {
      return socket.item?.handle;
    },
    setPose(to) {
      copyPose(pose, checkPose(to, "a socket's pose"));
      pinInSocket(socket);
    },
    insert: (object) =>
      transact(world, () => {
        const item = itemOf(world, object);
        if (!willAccept(socket, item) || item.slot < 0 || !world.sockets.includes(socket)) return false;
        takeAway(item);
        clearStray(item);
        enterSocket(socket, item);
        return true;
      }),
    eject: () => transact(world, () => leaveSocket(socket.item)),
    remove() {
      removeFrom(world.sockets, socket);
      handle.eject();
    },
  };
  const socket: SocketRecord = { pose, radius, accepts, handle, item: undefined, arrival: undefined };
  world.sockets.push(socket);
  return handle;
}
