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
  /**
   * Called when the server has been silent for five seconds, and again after every five more. It should give up the
   * connection or the try that is under way, and resume as after a `drop`. Without it, the room waits for the server.
   */
  reconnect?(): void;
  /** Leaves the room. The listener need not be told. */
  close(): void;
}

/** The reason that a room gives when it stops trying to resume. */
export const CONNECTION_LOST = 'The connection was lost, and could not be resumed.';

/** A way to reach a room. */
export interface Transport {
  connect(listener: TransportListener): Connection;
}
