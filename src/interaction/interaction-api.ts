import type { InputFrame } from '../input/frame.js';
import type { Vec3 } from '../math/pose.js';
import type { Physics } from '../physics/port.js';
import type { Settings } from '../settings/settings.js';
import type { InteractionEvents } from './events.js';
import type { AimTarget, Character, Grabbable, Player, Socket } from './handles.js';
import type { AimTargetOptions, GrabbableOptions, SocketOptions } from './options.js';

export interface InteractionOptions<Body = unknown> {
  /** With none, a held object follows the hand and `release` reports its velocity. */
  physics?: Physics<Body>;
  settings?: Partial<Settings>;
  /** Objects that respawn also do so outside this box. */
  bounds?: { min: Vec3; max: Vec3 };
  /** For aim assist where there is no physics to ask. Default [0, -9.81, 0]. */
  gravity?: Vec3;
}

/** The objects of one world, and the players who handle them. */
export interface Interaction<Body = unknown> {
  /** The default player, which `update` feeds. */
  readonly player: Player;
  readonly settings: Readonly<Settings>;
  /** Changes settings at any moment. A refused change throws and changes nothing. */
  configure(settings: Partial<Settings>): void;
  add(options: GrabbableOptions<Body>): Grabbable;
  /** A partner, a replay or a remote player. Its frames may be on a clock of their own. */
  addPlayer(options?: { character?: Character }): Player;
  addSocket(options: SocketOptions): Socket;
  addTarget(options: AimTargetOptions): AimTarget;
  /** Keeps held things and palms from touching a body, such as the player's own. Returns a function that undoes it. */
  exclude(body: Body): () => void;
  /** Returns a function that unsubscribes. Listeners never run inside a physics step. */
  on<Name extends keyof InteractionEvents>(name: Name, listener: (event: InteractionEvents[Name]) => void): () => void;
  /** Once per frame. */
  update(frame: InputFrame): void;
  /** Before every step, in an app that steps its own world. */
  beforeStep(seconds: number): void;
  /** Instead of that: runs as many fixed steps as the frames so far are owed. */
  stepPhysics(): void;
  /** Cancels every hold, and leaves no body, listener or changed setting behind. */
  dispose(): void;
}
