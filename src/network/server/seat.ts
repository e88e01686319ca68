import { Allowance } from '../protocol/allowance.js';
import { BYTES_PER_SECOND, PACKETS_PER_SECOND } from '../protocol/limits.js';
import { type ServerMessage, serverMessage } from '../protocol/messages.js';
import { encode, pack } from '../protocol/packets.js';
import type { TransportListener } from '../transport.js';

// After a stall, this many seconds of messages may arrive at once.
const BURST_SECONDS = 5;

/** The server's side of one connection. */
export class Seat {
  name = '';
  /** Whether the listener has been told that it is open, and whether the client has then said hello. */
  opened = false;
  joined = false;
  /** Seconds since it connected or last sent a pose. */
  silence = 0;
  readonly bytes = new Allowance(BYTES_PER_SECOND, BURST_SECONDS * BYTES_PER_SECOND);
  readonly packets = new Allowance(PACKETS_PER_SECOND, BURST_SECONDS * PACKETS_PER_SECOND);
  /** Encoded messages, which the next `flush` sends as one packet. */
  readonly waiting: Uint8Array[] = [];

  constructor(
    readonly id: number,
    readonly identity: unknown,
    readonly listener: TransportListener,
  ) {}

  send(message: ServerMessage): void {
    this.waiting.push(encode(serverMessage, message));
  }

  flush(): void {
    if (this.waiting.length > 0) this.listener.message(pack(this.waiting.splice(0)));
  }
}

export function broadcast(seats: Iterable<Seat>, message: ServerMessage, except?: Seat): void {
  const bytes = encode(serverMessage, message);
  for (const seat of seats) if (seat.joined && seat !== except) seat.waiting.push(bytes);
}
