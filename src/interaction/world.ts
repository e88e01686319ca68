import type { Warn } from '../errors/warn.js';
import type { Vec3 } from '../math/pose.js';
import type { Dynamics } from '../physics/dynamics.js';
import type { Settings } from '../settings/settings.js';
import { EventQueue } from './event-queue.js';
import type { BodilessMover } from './grabbable/bodiless-mover.js';
import type { GrabbableRecord } from './grabbable/record.js';
import { GrabbableRegistry } from './grabbable/registry.js';
import type { HandRecord } from './hand/record.js';
import { HoldRegistry } from './holds/registry.js';
import type { AimTargetOptions } from './options.js';
import type { PlayerRecord } from './player/record.js';
import { WorldClock } from './player/world-clock.js';
import { SocketRegistry } from './sockets/registry.js';

/** A grabbable that is waiting to respawn. */
export interface Stray {
  returnAt: number;
  /** The app asked for its return, so being picked up off the floor does not call that off. */
  requested: boolean;
}

export type AimTargetRecord = AimTargetOptions & { velocity: Vec3 };

/**
 * The state of one interaction. Its records and registries know nothing of it, and the functions in the subfolders,
 * which connect them, take it as their first argument.
 */
export interface World {
  settings: Readonly<Settings>;
  readonly dynamics: Dynamics<unknown> | undefined;
  readonly bounds: { min: Vec3; max: Vec3 } | undefined;
  readonly gravity: Vec3;
  readonly warn: Warn;
  readonly clock: WorldClock;
  readonly events: EventQueue;
  readonly players: Set<PlayerRecord>;
  readonly hands: Set<HandRecord>;
  readonly grabbables: GrabbableRegistry;
  readonly holds: HoldRegistry;
  readonly sockets: SocketRegistry;
  readonly aimTargets: Set<AimTargetRecord>;
  readonly strays: Map<GrabbableRecord, Stray>;
  /** The bodiless movers that the app has placed lately. */
  readonly placedMovers: Set<BodilessMover>;
  /** Each is called with the length of every frame, until it returns false. */
  readonly ticking: Set<(seconds: number) => boolean>;
  disposed: boolean;
}

export function createWorld(given: Pick<World, 'settings' | 'dynamics' | 'bounds' | 'gravity' | 'warn'>): World {
  return {
    ...given,
    clock: new WorldClock(),
    events: new EventQueue(),
    players: new Set(),
    hands: new Set(),
    grabbables: new GrabbableRegistry(),
    holds: new HoldRegistry(),
    sockets: new SocketRegistry(),
    aimTargets: new Set(),
    strays: new Map(),
    placedMovers: new Set(),
    ticking: new Set(),
    disposed: false,
  };
}
