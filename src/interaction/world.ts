import { createEmitter, type Emitter } from '../events/emitter.js';
import type { Vec3 } from '../math/pose.js';
import type { Dynamics } from '../physics/dynamics.js';
import type { Settings } from '../settings/settings.js';
import type { TargetRecord } from './aim-assist.js';
import { EVENT_NAMES, type InteractionEvents } from './events.js';
import type { Grabbable } from './handles.js';
import type { Item } from './item.js';
import { createItemIndex, type ItemIndex } from './item-index.js';
import type { LooseMover } from './loose-mover.js';
import type { PlayerRecord } from './player.js';
import type { SocketRecord } from './sockets.js';

/** The state of one interaction, which every part of this folder works on. */
export interface World {
  settings: Readonly<Settings>;
  readonly dynamics: Dynamics<unknown> | undefined;
  readonly bounds: { min: Vec3; max: Vec3 } | undefined;
  readonly gravity: Vec3;
  /** Seconds of play: it starts at 0, never runs back, and skips pauses. */
  time: number;
  /** The player whose frames move `time` on. */
  timekeeper: PlayerRecord | undefined;
  readonly index: ItemIndex;
  readonly itemsByHandle: WeakMap<Grabbable, Item>;
  readonly itemsByBody: Map<unknown, Item>;
  /** How many items can be taken from a distance; at zero nobody looks for them. */
  pullable: number;
  readonly strays: Item[];
  /** Bodiless objects that the app has moved lately. */
  readonly drifting: LooseMover[];
  readonly players: PlayerRecord[];
  readonly sockets: SocketRecord[];
  readonly targets: TargetRecord[];
  readonly emitter: Emitter<InteractionEvents>;
  readonly pending: (() => void)[];
  depth: number;
  disposed: boolean;
}

export function createWorld(fixed: Pick<World, 'settings' | 'dynamics' | 'bounds' | 'gravity'>): World {
  return {
    settings: fixed.settings,
    dynamics: fixed.dynamics,
    bounds: fixed.bounds,
    gravity: fixed.gravity,
    time: 0,
    timekeeper: undefined,
    index: createItemIndex(),
    itemsByHandle: new WeakMap(),
    itemsByBody: new Map(),
    pullable: 0,
    strays: [],
    drifting: [],
    players: [],
    sockets: [],
    targets: [],
    emitter: createEmitter<InteractionEvents>(EVENT_NAMES),
    pending: [],
    depth: 0,
    disposed: false,
  };
}

/** Queues an event. Listeners hear of it once the change under way is whole, so they may do anything. */
export function announce<Name extends keyof InteractionEvents>(
  world: World,
  name: Name,
  event: InteractionEvents[Name],
): void {
  world.pending.push(() => world.emitter.emit(name, event));
}

/** Runs `change(a, b)`, and then, unless it is part of a larger change, delivers the events in their order. */
export function transact<Result, A = void, B = void>(
  world: World,
  change: (a: A, b: B) => Result,
  a?: A,
  b?: B,
): Result {
  world.depth++;
  try {
    return change(a as A, b as B);
  } finally {
    if (world.depth === 1) {
      while (world.pending.length > 0) world.pending.shift()?.();
      if (world.disposed) world.emitter.clear();
    }
    world.depth--;
  }
}

export function removeFrom<Entry>(list: Entry[], entry: Entry): boolean {
  const at = list.indexOf(entry);
  if (at >= 0) list.splice(at, 1);
  return at >= 0;
}
