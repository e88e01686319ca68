import { Client, CloseCode, type Room } from '@colyseus/sdk';
import { refuse } from '../../errors/refuse.js';
import { CONNECTION_LOST, type Transport, type TransportListener } from '../../network/transport.js';
import { CHANNEL, isRoomName, ROOM_NAME_RULE, ROOM_TYPE } from './channel.js';

export interface ColyseusTransportOptions {
  /** Anything that JSON can hold, for the server's `mayJoin`. */
  credentials?: unknown;
  /** The same as the server's `type`. Default `handfeel`. */
  type?: string;
}

// In milliseconds. Together, the tries take a little longer than the server keeps a place.
const RECONNECTION = { minUptime: 0, maxDelay: 1000, maxRetries: 24, maxEnqueuedMessages: 0 };

const REASONS: Record<number, string> = {
  1009: 'The client sent a message that is too large.',
  [CloseCode.SERVER_SHUTDOWN]: 'The server has shut down.',
  [CloseCode.FAILED_TO_RECONNECT]: CONNECTION_LOST,
};

function listen(room: Room, listener: TransportListener): void {
  Object.assign(room.reconnection, RECONNECTION);
  room.onMessage(CHANNEL, (bytes: Uint8Array) => listener.message(bytes));
  room.onDrop(() => listener.drop());
  room.onReconnect(() => listener.open());
  room.onLeave((code) => listener.close(REASONS[code] ?? `The connection to the room has ended, with code ${code}.`));
  listener.open();
}

/** Gives up a socket that is open or opening. Between two tries there is none, and the next try is already on its way. */
function reconnect({ connection }: Room): void {
  const { ws } = connection.transport as { ws?: { readyState: number; CLOSING: number; onmessage: unknown } };
  if (!ws || ws.readyState >= ws.CLOSING) return;
  // In Node, a closing socket still delivers what was held up, and that would be mixed with what the new one does.
  ws.onmessage = null;
  connection.close(CloseCode.MAY_TRY_RECONNECT);
}

/** Reaches the room with this name, which is made if nobody is in it. `server` is an address, or your own `Client`. */
export function colyseusTransport(
  server: string | Client,
  room: string,
  options: ColyseusTransportOptions = {},
): Transport {
  const client = typeof server === 'string' ? new Client(server) : server;
  if (typeof client?.joinOrCreate !== 'function') refuse("colyseusTransport() takes the server's address, or a Client");
  if (!isRoomName(room)) refuse(ROOM_NAME_RULE);
  const { credentials, type = ROOM_TYPE } = options;
  return {
    connect(listener) {
      let joined: Room | undefined;
      let closed = false;
      const leave = (): void => {
        if (!joined) return;
        joined.reconnection.enabled = false;
        if (joined.connection.isOpen) void joined.leave();
        else joined.onReconnect(leave);
      };
      client.joinOrCreate(type, { room, credentials }).then(
        (reached) => {
          joined = reached;
          listen(reached, listener);
          if (closed) leave();
        },
        (error: Error) =>
          listener.close(`The room could not be joined: ${error.message || 'the server did not answer'}`),
      );
      return {
        send: (bytes) => joined?.sendBytes(CHANNEL, bytes),
        reconnect: () => joined && reconnect(joined),
        close() {
          closed = true;
          leave();
        },
      };
    },
  };
}
