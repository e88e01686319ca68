import type { Socket } from '../../index.js';
import type { Member } from '../room-api.js';

// In seconds. It is long enough for one member to see a supply emptied and fill it, and for the next to see that.
const TURN_SECONDS = 1.5;

interface Share {
  readonly socket: Socket;
  /** The `refillDelay` that the app gave it. */
  readonly ownDelay: number;
  /** The server does not let this player fill it. */
  refused: boolean;
  /** Another member has filled it, and that has yet to be shown. */
  awaited: boolean;
}

/**
 * The sockets that this client shares. Every client has its own copy of a supply, and only one should fill it. So they
 * take turns in the order in which they joined, and a later one acts only if those before have not.
 */
export class SharedSockets {
  readonly #shares = new Map<string, Share>();
  #wait = Infinity;
  #restarts = false;

  get(id: string): Socket | undefined {
    return this.#shares.get(id)?.socket;
  }

  idOf(socket: Socket): string | undefined {
    for (const [id, share] of this.#shares) if (share.socket === socket) return id;
    return undefined;
  }

  /** Returns a function that undoes it. */
  share(id: string, socket: Socket): () => void {
    const share: Share = { socket, ownDelay: socket.refillDelay, refused: false, awaited: false };
    this.#shares.set(id, share);
    socket.refillDelay = this.#wait;
    return () => void (this.#shares.get(id) === share && this.#unshare(share, id));
  }

  /** Until the client is connected, it cannot know whether a socket is really empty. */
  update(members: readonly Member[], connected: boolean): void {
    let ahead = 0;
    for (let i = 0; i < members.length && !members[i].local; i++) if (!members[i].away) ahead++;
    const wait = connected ? ahead * TURN_SECONDS : Infinity;
    // When the turns change, every member's wait begins anew, or two of them could end together.
    this.#restarts = wait !== this.#wait;
    this.#wait = wait;
    this.#shares.forEach(this.#setDelay);
  }

  /** Keeps its supply from filling it in this frame. */
  expectObject(id: string): void {
    const share = this.#shares.get(id);
    if (share) share.awaited = true;
  }

  onRefused(id: string): void {
    const share = this.#shares.get(id);
    if (share) share.refused = true;
  }

  /** From now on, the supplies are this client's own. */
  clear(): void {
    this.#wait = 0;
    this.#shares.forEach(this.#unshare);
  }

  readonly #setDelay = (share: Share): void => {
    const paused = share.refused || share.awaited || this.#restarts;
    share.socket.refillDelay = paused ? Infinity : share.ownDelay + this.#wait;
    share.awaited = false;
  };

  readonly #unshare = ({ socket, ownDelay }: Share, id: string): void => {
    socket.refillDelay = ownDelay;
    this.#shares.delete(id);
  };
}
