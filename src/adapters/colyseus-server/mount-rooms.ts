import { type AuthContext, type Client, CloseCode, ErrorCode, Room, type Server, ServerError } from '@colyseus/core';
import { refuse } from '../../errors/refuse.js';
import { JOIN_SECONDS } from '../../network/protocol/limits.js';
import { createRoomServer } from '../../network/server/create-room-server.js';
import type { RoomServerOptions } from '../../network/server/server-api.js';
import type { Connection } from '../../network/transport.js';
import { CHANNEL, isRoomName, ROOM_NAME_RULE, ROOM_TYPE } from '../colyseus/channel.js';

/** A client's request to join. All of it comes from that client. */
export interface JoinRequest {
  room: string;
  credentials: unknown;
  headers: Headers;
}

export interface MountOptions<Identity = unknown> extends RoomServerOptions<Identity> {
  /** Returns who the player is, for `mayTake`, or else `false` or nothing to keep them out. Default: anyone may. */
  mayJoin?(request: JoinRequest): Identity | false | undefined | Promise<Identity | false | undefined>;
  /** The name under which Colyseus knows these rooms. Default `handfeel`. */
  type?: string;
}

/** The seconds for which a player's place is kept after their connection drops. */
const RESUME_SECONDS = 20;

function keepOut(reason: string): never {
  throw new ServerError(ErrorCode.AUTH_FAILED, `${reason}.`);
}

/** Adds handfeel's rooms to a Colyseus server. Players who ask for the same name meet in the same room. */
export function mountRooms<Identity = unknown>(
  server: Pick<Server, 'define'>,
  options: MountOptions<Identity> = {},
): void {
  if (typeof server?.define !== 'function') refuse('mountRooms() takes a Colyseus Server');
  const { mayJoin, type = ROOM_TYPE, ...rules } = options;
  if (mayJoin !== undefined && typeof mayJoin !== 'function') refuse('mayJoin must be a function');
  // Wrong options are refused now, and not when the first player comes.
  createRoomServer(rules);

  /** Colyseus would show the client the words of any error, such as a database's. */
  async function identify(request: JoinRequest): Promise<Identity | false | undefined> {
    try {
      return await mayJoin?.(request);
    } catch (error) {
      console.error('handfeel: mayJoin threw, so the player was kept out.', error);
      return false;
    }
  }

  // `maxClients` is left alone, since Colyseus would answer a full room by making a second with the same name.
  class HandfeelRoom extends Room {
    readonly #rules = createRoomServer(rules);
    readonly #connections = new Map<string, Connection>();
    #name: unknown;
    override seatReservationTimeout = JOIN_SECONDS;

    static override async onAuth(_token: string, joining: Partial<JoinRequest> | undefined, { headers }: AuthContext) {
      const { room, credentials } = joining ?? {};
      if (!isRoomName(room)) keepOut(ROOM_NAME_RULE);
      const identity = await identify({ room, credentials, headers });
      return mayJoin && !identity ? keepOut('The server did not let this player in') : { room, identity };
    }

    override onCreate({ room }: JoinRequest): void {
      this.#name = room;
      this.patchRate = null;
      this.setSimulationInterval(() => this.#rules.update(performance.now() / 1000));
      this.onMessageBytes(CHANNEL, ({ sessionId }, bytes: Uint8Array) => this.#connections.get(sessionId)?.send(bytes));
    }

    override onJoin({ sessionId, auth }: Client): void {
      // A client may ask for one room by its id, having been let into another by its name.
      if (auth.room !== this.#name) keepOut('This is not the room that was asked for');
      // A player who resumes is a new client with the same id.
      const client = (): Client | undefined => this.clients.getById(sessionId);
      const listener = {
        open() {},
        drop() {},
        message: (bytes: Uint8Array) => client()?.sendBytes(CHANNEL, bytes),
        close: () => {
          this.#connections.delete(sessionId);
          client()?.leave(CloseCode.CONSENTED);
        },
      };
      this.#connections.set(sessionId, this.#rules.connect(listener, auth.identity));
    }

    override onDrop(client: Client): void {
      // It is rejected when the time is up, and Colyseus then calls `onLeave`.
      if (this.#connections.has(client.sessionId)) this.allowReconnection(client, RESUME_SECONDS).catch(() => {});
    }

    override onReconnect({ ref }: Client): void {
      // Colyseus goes on to read `WebSocket.OPEN`, and Node has no such global before version 22.
      globalThis.WebSocket ??= ref.constructor as typeof WebSocket;
    }

    override onLeave({ sessionId }: Client): void {
      this.#connections.get(sessionId)?.close();
      this.#connections.delete(sessionId);
    }
  }

  server.define(type, HandfeelRoom).filterBy(['room']);
}
