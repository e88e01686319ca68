import type { Gesture } from '../hand/posing.js';
import type { Side } from '../input/frame.js';
import type { Release } from '../throwing/release.js';
import type { Grabbable, Player, Socket } from './handles.js';

/** What a hand did to an object. `Thing` is a `Grabbable` in the core, and the scene's own object in an adapter. */
export interface HandEvent<Thing = Grabbable> {
  player: Player;
  hand: Side;
  object: Thing;
}

export interface GrabEvent<Thing = Grabbable> extends HandEvent<Thing> {
  /** `catch`: it was in flight. `distance`: it was pointed at. `given`: the app put it in the hand. */
  kind: 'reach' | 'catch' | 'distance' | 'given';
  time: number;
}

export interface ReleaseEvent<Thing = Grabbable> extends Release, HandEvent<Thing> {}

/** Every event by name. Each is a fresh object that may be kept. */
export interface InteractionEvents<Thing = Grabbable> {
  /** The hand would take this object if it closed. */
  hover: HandEvent<Thing>;
  unhover: HandEvent<Thing>;
  /** A hand is about to take an object, unless a listener calls `veto`. */
  beforegrab: GrabEvent<Thing> & { veto(): void };
  grab: GrabEvent<Thing>;
  /** A throw or drop is about to be launched. Listeners may change `velocity` and `angularVelocity`. */
  beforerelease: ReleaseEvent<Thing>;
  /** Exactly one follows each grab. */
  release: ReleaseEvent<Thing>;
  /** The trigger moved while the squeeze holds an object. */
  use: HandEvent<Thing> & { value: number; pressed: boolean };
  /** A held object struck something, at `speed` in m/s. */
  impact: HandEvent<Thing> & { speed: number };
  /** A vibration that is due: `intensity` from 0 to 1, `duration` in seconds. Renderer adapters play it. */
  haptic: HandEvent<Thing> & {
    cause: 'hover' | 'grab' | 'catch' | 'release' | 'impact';
    intensity: number;
    duration: number;
  };
  gesture: { player: Player; hand: Side; gesture: Gesture; previous: Gesture };
  /** `player` is undefined where the app did it. */
  socket: { player: Player | undefined; socket: Socket; object: Thing };
  unsocket: { player: Player | undefined; socket: Socket; object: Thing };
  /** An object lies on the floor or out of bounds, and returns in `delay` seconds. `player` held it last. */
  stray: { player: Player | undefined; object: Thing; delay: number };
  /** A stray object is stray no longer, and will not be returned. */
  unstray: { player: Player | undefined; object: Thing };
  /** An object is back at its starting place. */
  respawn: { player: Player | undefined; object: Thing };
  /** One of the app's callbacks threw. With no listener for this, the error goes to the console. */
  error: { error: unknown };
}

export const EVENT_NAMES: readonly (keyof InteractionEvents)[] = [
  'hover',
  'unhover',
  'beforegrab',
  'grab',
  'beforerelease',
  'release',
  'use',
  'impact',
  'haptic',
  'gesture',
  'socket',
  'unsocket',
  'stray',
  'unstray',
  'respawn',
  'error',
];
