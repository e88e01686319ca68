import type { Pose } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Player, Socket } from '../handles.js';
import type { SocketOptions } from '../options.js';
import type { PlayerRecord } from '../player/record.js';
import type { Belt, SocketHooks } from './behavior.js';

/** What a socket rides on: one of a player (by the rig or the belt), a grabbable and a node of the scene. */
export interface SocketParent {
  readonly player?: PlayerRecord;
  readonly belt?: Belt;
  readonly grabbable?: GrabbableRecord;
  readonly node?: SocketOptions['node'];
}

export interface SocketRecord {
  readonly handle: Socket;
  readonly parent: SocketParent | undefined;
  /** In the parent's frame, or with no parent in the world. */
  readonly pose: Pose;
  /** As of the latest frame. */
  readonly worldPose: Pose;
  readonly radius: number;
  readonly accepts: SocketOptions['accepts'];
  readonly pointerDepth: number;
  locked: boolean;
  hooks?: SocketHooks;
  /** Where it keeps its grabbable, in the socket's own frame. */
  seat: Pose;
  /** While its grabbable slides in: from where in the socket's own frame, and since when. */
  arrival: { from: Pose; time: number } | undefined;
}

/** The socket that would take a held grabbable. */
export interface SocketHover {
  readonly socket: SocketRecord;
  readonly player: Player;
}

/** Every socket, and what each holds. */
export class SocketRegistry {
  readonly all = new Set<SocketRecord>();
  readonly hovers = new Map<GrabbableRecord, SocketHover>();
  readonly #sockets = new Map<GrabbableRecord, SocketRecord>();
  readonly #contents = new Map<SocketRecord, GrabbableRecord>();

  of(grabbable: GrabbableRecord): SocketRecord | undefined {
    return this.#sockets.get(grabbable);
  }

  heldBy(socket: SocketRecord): GrabbableRecord | undefined {
    return this.#contents.get(socket);
  }

  /** Whether hands cannot simply take it from its socket. */
  keeps(grabbable: GrabbableRecord): boolean {
    const socket = this.of(grabbable);
    return !!(socket?.locked || socket?.hooks?.standIn);
  }

  fill(socket: SocketRecord, grabbable: GrabbableRecord): void {
    this.#sockets.set(grabbable, socket);
    this.#contents.set(socket, grabbable);
  }

  empty(socket: SocketRecord, grabbable: GrabbableRecord): void {
    this.#sockets.delete(grabbable);
    this.#contents.delete(socket);
  }
}
