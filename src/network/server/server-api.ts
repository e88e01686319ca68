import type { Connection, Transport, TransportListener } from '../transport.js';

/** A player, as the server's rules see one. */
export interface ServerMember<Identity = unknown> {
  readonly id: number;
  /** Whatever the player typed, so it proves nothing. */
  readonly name: string;
  /** What the server's own code said of this player at the join. */
  readonly identity: Identity;
}

export interface RoomServerOptions<Identity = unknown> {
  /** Default 16. */
  maxPlayers?: number;
  /** Default 500. */
  maxObjects?: number;
  /** Whether a player may grab, move or remove the object with this id. Default: anyone may. */
  mayTake?(member: ServerMember<Identity>, id: string): boolean;
}

/** The rules of one room. It is also a transport, which reaches that room with no network. */
export interface RoomServer<Identity = unknown> extends Transport {
  connect(listener: TransportListener, identity?: Identity): Connection;
  /** Sends what is waiting, and notices who has gone silent. Call it about 60 times a second, with a time in seconds. */
  update(time: number): void;
}
