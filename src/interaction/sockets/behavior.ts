import type { Pose } from '../../math/pose.js';
import type { Grabbable, Player, Socket } from '../handles.js';

/** @internal One socket's use of a behavior. */
export interface SocketHooks {
  /** Called in every frame, once sockets have moved. */
  update(): void;
  /** What a hand takes when it closes on the socket's object. */
  standIn?(): Grabbable | undefined;
  remove?(): void;
}

/** What a socket does besides keeping an object. `keyhole` and `supply` make one, and sockets may share it. */
export interface SocketBehavior {
  readonly type: 'keyhole' | 'supply';
  /** @internal The default of that option. */
  readonly pointerDepth?: number;
  /** @internal */
  attach(socket: Socket): SocketHooks;
}

/** A frame at a player's waist, for sockets to ride on. `belt` makes one. */
export interface Belt {
  readonly wearer: Player;
  /** Whether the player has a mouse or a touch screen, and so the belt lies along the bottom of the view. */
  readonly inView: boolean;
  /** The middle of the waist in world space, facing along its -Z. */
  getPose(out: Pose): Pose;
  /** @internal In tracking space. */
  readonly tracked: Pose;
  /** @internal Takes in the wearer's latest frame, however often it is called. */
  follow(): void;
}
