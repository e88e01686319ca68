import { createEmitter } from 'handfeel';
import { colyseusTransport } from 'handfeel/colyseus';
import { joinRoom, type Member, type Room, type RoomStatus, type SimulatedLink, simulateLink } from 'handfeel/network';
import type { Object3D } from 'three';
import type { Stage } from '../stage/scene.js';
import type { Toy } from './toys.js';

/** `npm start` sets this. A site that was built without it has no server. */
const SERVER: string | undefined = import.meta.env.VITE_ROOM_SERVER;
/** In milliseconds. */
const LONGEST_DELAY = 1000;

interface ConnectionEvents {
  status: { status: RoomStatus };
  join: { member: Member };
  leave: { member: Member };
  change: { key: string; value: unknown };
  error: { error: unknown };
}

/** This page's place in one named room, which lasts through any number of joins. */
export interface Connection {
  readonly status: RoomStatus | 'no-server';
  /** Why it closed. */
  readonly reason: string | undefined;
  /** The latest room, open or not. */
  readonly room: Room<Object3D> | undefined;
  /** Joins as a newcomer, having left if need be. */
  join(playerName: string): void;
  on: ReturnType<typeof createEmitter<ConnectionEvents>>['on'];
}

export function createConnection(stage: Stage, roomName: string, toys: Toy[]): Connection {
  const events = createEmitter<ConnectionEvents>(['status', 'join', 'leave', 'change', 'error']);
  const delay = Math.min(Number(stage.params.get('delay')), LONGEST_DELAY) / 1000;
  let room: Room<Object3D> | undefined;
  let link: SimulatedLink | undefined;
  let reason: string | undefined;

  stage.hands.on('frame', ({ time }) => link?.update(time));
  // A page that only vanished would keep its place for as long as the server waits for it to resume.
  addEventListener('pagehide', leave);

  function leave(): void {
    room?.leave();
    link?.update(Number.MAX_SAFE_INTEGER);
  }

  return {
    get status() {
      return room?.status ?? 'no-server';
    },
    get reason() {
      return reason;
    },
    get room() {
      return room;
    },
    join(name) {
      if (!SERVER) return;
      leave();
      const transport = colyseusTransport(new URL(SERVER, location.href).href, roomName);
      link = delay > 0 ? simulateLink(transport, { delay, jitter: delay / 5 }) : undefined;
      room = joinRoom(stage.hands, link ?? transport, { name });
      for (const { mesh } of toys) room.share(mesh.name, mesh);
      room.on('status', (event) => {
        reason = event.reason;
        events.emit('status', event);
      });
      room.on('join', (event) => events.emit('join', event));
      room.on('leave', (event) => events.emit('leave', event));
      room.on('change', (event) => events.emit('change', event));
      events.emit('status', { status: room.status });
    },
    on: events.on,
  };
}
