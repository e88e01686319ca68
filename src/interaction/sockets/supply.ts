import { refuse } from '../../errors/refuse.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { isFree } from '../targeting/availability.js';
import type { SocketBehavior, SocketHooks } from './behavior.js';
import { type FoundSocket, socketsByHandle } from './by-handle.js';

export interface SupplyOptions {
  /** Once it has made this many, it takes back the oldest that is in no hand or socket. Default: no limit. */
  limit?: number;
}

// What is let go beside the socket has this many seconds to fall clear.
const FALL_SECONDS = 0.5;

function keepFilled({ world, socket }: FoundSocket, create: () => object | undefined, limit: number): SocketHooks {
  /** Oldest first. */
  let made: GrabbableRecord[] = [];
  let latest: GrabbableRecord | undefined;
  let heldAt = 0;
  /** Since when there has been room for the next. */
  let clearAt: number | undefined;
  let failed = false;

  /** A new body would knock the last one out of the hand, and until that is clear it can be put back. */
  function isInTheWay(grabbable: GrabbableRecord): boolean {
    if (world.holds.of(grabbable)) heldAt = world.clock.time;
    const lingers = !grabbable.removed && world.clock.time - heldAt < FALL_SECONDS;
    return lingers && grabbable.distanceTo(socket.worldPose.position) < grabbable.solid.radius;
  }

  function refill(): void {
    made = made.filter(({ removed }) => !removed);
    const reused = made.length >= limit ? made.find((each) => each.inPlay && isFree(world, each)) : undefined;
    const object = reused?.handle ?? create();
    if (!object) return;
    const next = world.grabbables.lookUp(object) ?? refuse("a supply's function must add an object, and return it");
    if (!socket.handle.insert(next.handle)) refuse("a supply's socket must accept the objects that its function makes");
    made = [...made.filter((each) => each !== next), next];
  }

  return {
    update() {
      const held = world.sockets.heldBy(socket);
      if (held) {
        latest = held;
        heldAt = world.clock.time;
      }
      if (held || socket.handle.refillDelay === Infinity) clearAt = undefined;
      if (held || failed || (latest && isInTheWay(latest))) return;
      latest = undefined;
      clearAt ??= world.clock.time;
      if (world.clock.time - clearAt < socket.handle.refillDelay) return;
      try {
        refill();
      } catch (error) {
        // Trying again in every frame would fill the scene with objects, and the console with errors.
        failed = true;
        world.events.emitter.report(error);
      }
    },
  };
}

/**
 * A socket's `behavior` that never runs out, as a quiver. `create` adds a new object and returns it, whenever the last
 * has been taken clear. If it returns undefined, it is asked again in the next frame.
 */
export function supply(create: () => object | undefined, options: SupplyOptions = {}): SocketBehavior {
  const { limit = Infinity, ...unknown } = options;
  if (typeof create !== 'function') refuse('supply() takes a function that adds an object and returns it');
  if (typeof limit !== 'number' || !(limit >= 1)) refuse("a supply's limit must be a number, 1 or more");
  for (const name in unknown) refuse(`supply() has no option ${JSON.stringify(name)}. Use limit`);
  return { type: 'supply', attach: (socket) => keepFilled(socketsByHandle.get(socket) as FoundSocket, create, limit) };
}
