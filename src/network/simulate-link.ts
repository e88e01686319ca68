import { checkNumber, checkOptions, refuse } from './checks.js';
import type { Transport } from './transport.js';

/** Times are in seconds, and hold for each direction by itself. */
export interface LinkOptions {
  /** Default 0. */
  delay?: number;
  /** Each packet takes up to this much longer. Default 0. */
  jitter?: number;
  /** How many times a second, on average, all packets are held up, as after a loss on TCP. Default 0. */
  stallRate?: number;
  /** How long a stall lasts. Default 0.25. */
  stallTime?: number;
  /** The same seed gives the same jitter and stalls. Default 1. */
  seed?: number;
}

/** A transport with a bad network in front of it. */
export interface SimulatedLink extends Transport {
  /** The bytes that have been sent toward the server, and that have come from it. */
  readonly sent: number;
  readonly received: number;
  /** Delivers what is due. Call it in every frame, with a time in seconds. */
  update(time: number): void;
  /** Loses the connection and all that is on its way, and resumes after `seconds`. */
  drop(seconds: number): void;
}

/** One direction. Packets keep their order. */
interface Lane {
  readonly packets: { due: number; deliver(): void; losable: boolean }[];
  stalledUntil: number;
}

/** A seeded delay around any transport: a room server for a test, or a real one to feel a slow network. */
export function simulateLink(transport: Transport, options: LinkOptions = {}): SimulatedLink {
  if (typeof transport?.connect !== 'function') refuse('simulateLink() takes a transport, such as createRoomServer()');
  checkOptions('simulateLink()', options, ['delay', 'jitter', 'stallRate', 'stallTime', 'seed']);
  const { delay = 0, jitter = 0, stallRate = 0, stallTime = 0.25, seed = 1 } = options;
  for (const [name, value] of Object.entries({ delay, jitter, stallRate, stallTime })) checkNumber(value, name, 0, 60);
  const [up, down]: Lane[] = [0, 1].map(() => ({ packets: [], stalledUntil: -Infinity }));
  const onDrop = new Set<() => void>();
  let state = Math.imul(checkNumber(seed, 'seed', -(2 ** 32), 2 ** 32), 0x9e3779b9);
  let now: number | undefined;
  let droppedUntil = -Infinity;

  function random(): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }

  function post(lane: Lane, deliver: () => void, losable = false): void {
    const time = now ?? -Infinity;
    if (losable && time < droppedUntil) return;
    lane.packets.push({ due: Math.max(time, droppedUntil) + delay + jitter * random(), deliver, losable });
  }

  function advance(lane: Lane, time: number, seconds: number): void {
    if (random() < stallRate * seconds) lane.stalledUntil = time + stallTime;
    while (time >= lane.stalledUntil && lane.packets[0]?.due <= time) lane.packets.shift()?.deliver();
  }

  const link: SimulatedLink & { sent: number; received: number } = {
    sent: 0,
    received: 0,
    connect(listener) {
      const connection = transport.connect({
        open: () => post(down, () => listener.open()),
        drop: () => post(down, () => listener.drop()),
        close: (reason) => post(down, () => listener.close(reason)),
        message(bytes) {
          const copy = Uint8Array.from(bytes);
          link.received += bytes.length;
          post(down, () => listener.message(copy), true);
        },
      });
      const interrupt = (): void => {
        listener.drop();
        post(down, () => listener.open());
      };
      onDrop.add(interrupt);
      return {
        send(bytes) {
          const copy = Uint8Array.from(bytes);
          link.sent += bytes.length;
          post(up, () => connection.send(copy), true);
        },
        reconnect() {
          if ((now ?? 0) >= droppedUntil) connection.reconnect?.();
        },
        close() {
          onDrop.delete(interrupt);
          post(up, () => connection.close());
        },
      };
    },
    update(time) {
      if (!Number.isFinite(time)) refuse("a link's update() takes the time in seconds");
      const seconds = time - (now ?? time);
      now = time;
      advance(up, time, seconds);
      advance(down, time, seconds);
    },
    drop(seconds) {
      droppedUntil = Math.max(droppedUntil, (now ?? 0) + checkNumber(seconds, 'the length of a drop', 0, Infinity));
      for (const { packets } of [up, down]) {
        const kept = packets.splice(0).filter(({ losable }) => !losable);
        packets.push(...kept.map((packet) => ({ ...packet, due: Math.max(packet.due, droppedUntil) })));
      }
      for (const interrupt of onDrop) interrupt();
    },
  };
  return link;
}
