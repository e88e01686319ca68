import type { Pose } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Socket } from '../handles.js';
import type { SocketOptions } from '../options.js';

export interface SocketRecord {
  readonly handle: Socket;
  readonly pose: Pose;
  readonly radius: number;
  readonly accepts: SocketOptions['accepts'];
  /** While its grabbable slides in: from where, and since when. */
  arrival: { from: Pose; time: number } | undefined;
}

/** Every socket, and what each holds. */
export class SocketRegistry {
  readonly all = new Set<SocketRecord>();
  readonly #sockets = new Map<GrabbableRecord, SocketRecord>();
  readonly #contents = new Map<SocketRecord, GrabbableRecord>();

  of(grabbable: GrabbableRecord): SocketRecord | undefined {
    return this.#sockets.get(grabbable);
  }

  heldBy(socket: SocketRecord): GrabbableRecord | undefined {
    return this.#contents.get(socket);
  }

  /** Visits every socket that holds something. */
  forEachFilled(visit: (grabbable: GrabbableRecord, socket: SocketRecord) => void): void {
    this.#contents.forEach(visit);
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
