import { Allowance } from './protocol/allowance.js';
import { BYTES_PER_SECOND, LARGEST_PACKET } from './protocol/limits.js';
import {
  type ClientMessage,
  clientMessage,
  NOBODY,
  type PlayerPose,
  type ServerMessage,
  serverMessage,
} from './protocol/messages.js';
import { encode, pack, unpack } from './protocol/packets.js';
import type { RoomStatus } from './room-api.js';
import { Silence } from './silence.js';
import { CONNECTION_LOST, type Connection, type Transport } from './transport.js';

/** Seconds between packets, unless something cannot wait. */
export const TICK_SECONDS = 0.05;
/** What a client allows itself, which is well within what the server allows. */
export const UPLOAD_BYTES_PER_SECOND = 0.75 * BYTES_PER_SECOND;
const SHORTEST_TICK = 0.01;
const PING_SECONDS = 0.5;
const PINGS_KEPT = 6;
const NO_ANSWER = 'The room could not be joined: the server did not answer.';

interface SessionListener {
  message(message: ServerMessage): void;
  status(status: RoomStatus, reason?: string): void;
}

/** The connection to the server, and the clock by which this client sends. */
export class Session {
  status: RoomStatus = 'connecting';
  /** This client's member id. */
  me = NOBODY;
  /** Seconds since the join. Unlike the frames' own time, it never runs back. */
  time = 0;
  /** The time of the frame before. The room runs as a frame begins, so that is the time of all that it can read. */
  previousTime = 0;
  /** Whether a packet is to go in this frame. */
  ticks = false;
  /** The quickest of the latest round trips, in seconds. */
  ping = 0;
  readonly #connection: Connection;
  readonly #outbox: Uint8Array[] = [];
  readonly #upload = new Allowance(UPLOAD_BYTES_PER_SECOND, 4 * LARGEST_PACKET);
  readonly #pings: number[] = [];
  readonly #silence = new Silence();
  /** `silent`: the transport takes it to be open, but nothing comes through. */
  #link: 'down' | 'open' | 'silent' = 'down';
  #welcomed = false;
  #frameTime: number | undefined;
  #nextTick = 0;
  #sentAt = -Infinity;
  #pingedAt = -Infinity;

  constructor(
    transport: Transport,
    private readonly name: string,
    private readonly listener: SessionListener,
  ) {
    this.#connection = transport.connect({
      open: () => this.#sayHello(),
      message: (packet) => this.#receive(packet),
      drop: () => {
        this.#link = 'down';
        this.#silence.noteTry();
        this.#setStatus(this.me === NOBODY ? 'connecting' : 'reconnecting');
      },
      close: (reason) => this.#setStatus('closed', reason),
    });
  }

  get seconds(): number {
    return this.time - this.previousTime;
  }

  /** The bytes that wait to be sent. */
  get backlog(): number {
    return this.#outbox.reduce((size, message) => size + message.length, 0);
  }

  /** Says whether time has passed. */
  beginFrame(frameTime: number): boolean {
    const seconds = frameTime - (this.#frameTime ?? frameTime);
    if (Number.isFinite(frameTime)) this.#frameTime = frameTime;
    if (!(seconds > 0)) return false;
    this.previousTime = this.time;
    // A change of input may set the frames' clock to anything.
    this.time += Math.min(seconds, 3600);
    this.#upload.refill(seconds);
    this.ticks = this.time + seconds / 2 >= this.#nextTick;
    this.#watchForSilence(seconds);
    return true;
  }

  /** Has a packet go in this frame, as for a grab. */
  hurry(): void {
    this.ticks ||= this.time - this.#sentAt >= SHORTEST_TICK;
  }

  /** A message that cannot be sent is lost. Whatever matters is sent again on resuming. */
  send(message: ClientMessage): void {
    if (this.status === 'connected') this.#outbox.push(encode(clientMessage, message));
  }

  /** The pose goes first, so that a holder who is asked for an object has seen the hand that wants it. */
  flush(pose?: PlayerPose): void {
    if (pose && this.status === 'connected') this.#outbox.unshift(encode(clientMessage, { type: 'pose', pose }));
    if (this.time - this.#pingedAt >= PING_SECONDS) {
      this.#pingedAt = this.time;
      this.send({ type: 'ping', time: this.time });
    }
    const onTime = Math.abs(this.time - this.#nextTick) < TICK_SECONDS / 4;
    this.#nextTick = (onTime ? this.#nextTick : this.time) + TICK_SECONDS;
    this.#sentAt = this.time;
    const outbox = this.#outbox;
    while (outbox.length > 0) {
      let [count, size] = [0, 1];
      while (count < outbox.length && size + outbox[count].length <= LARGEST_PACKET) size += outbox[count++].length;
      if (!this.#upload.spend(size)) return;
      this.#connection.send(pack(outbox.splice(0, count)));
    }
  }

  close(reason?: string): void {
    if (this.status === 'closed') return;
    this.#setStatus('closed', reason);
    this.#connection.close();
  }

  #sendAtOnce(message: ClientMessage): void {
    if (this.status !== 'closed') this.#connection.send(pack([encode(clientMessage, message)]));
  }

  #sayHello(): void {
    this.#link = 'open';
    this.#silence.noteTry();
    this.#sendAtOnce({ type: 'hello', name: this.name });
  }

  #watchForSilence(seconds: number): void {
    const remedy = this.#silence.advance(seconds);
    const joined = this.me !== NOBODY;
    if (remedy === 'close') this.close(joined ? CONNECTION_LOST : NO_ANSWER);
    // A first join has no place to resume.
    if (remedy !== 'reconnect' || !joined) return;
    this.#silence.noteTry();
    this.#setStatus('reconnecting');
    if (this.status !== 'closed') this.#connection.reconnect?.();
    if (this.#link === 'down') return;
    // A hello waits for the answer, since several of them that were held up would be too much for the server.
    this.#link = 'silent';
    this.#sendAtOnce({ type: 'ping', time: this.time });
  }

  #setStatus(status: RoomStatus, reason?: string): void {
    if (this.status === 'closed') return;
    if (status !== 'connected') {
      this.#outbox.length = 0;
      this.#welcomed = false;
    }
    if (status === this.status) return;
    this.status = status;
    this.listener.status(status, reason);
  }

  #receive(packet: Uint8Array): void {
    this.#silence.end();
    if (this.#link === 'silent') this.#sayHello();
    const messages = unpack(serverMessage, packet, 'server');
    if (Array.isArray(messages)) for (const message of messages) this.#handle(message);
    else this.#handle({ type: 'refusal', ...messages, id: undefined });
  }

  #handle(message: ServerMessage): void {
    if (message.type === 'welcome') {
      this.#welcomed = true;
      this.me = message.you;
    }
    // What comes between a drop and the next welcome has gaps in it.
    if (this.status === 'closed' || !(this.#welcomed || message.type === 'refusal')) return;
    if (message.type === 'ready') this.#setStatus('connected');
    else if (message.type === 'pong') {
      if (this.#pings.push(this.time - message.time) > PINGS_KEPT) this.#pings.shift();
      this.ping = Math.min(...this.#pings);
    } else this.listener.message(message);
  }
}
