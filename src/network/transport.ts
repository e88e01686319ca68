/** What a transport tells its user. It calls none of these before `connect` has returned. */
export interface TransportListener {
  /** Messages can be sent: at first, and again after each `drop`. */
  open(): void;
  /** The bytes may be reused once this returns. */
  message(bytes: Uint8Array): void;
  /** The connection is lost, and the transport is trying to resume it. Messages on their way may be lost too. */
  drop(): void;
  /** The connection has ended for good. `reason` is a sentence that can be shown to the player. */
  close(reason: string): void;
}

/** One player's connection to a room. */
export interface Connection {
  /** Messages must arrive whole and in order. */
  send(bytes: Uint8Array): void;
  /** Leaves the room. The listener need not be told. */
  close(): void;
}

/** A way to reach a room. */
export interface Transport {
  connect(listener: TransportListener): Connection;
}
