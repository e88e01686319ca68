import { checkNumber, checkOptions, cleanName, refuse } from '../checks.js';
import {
  BYTES_PER_SECOND,
  JOIN_SECONDS,
  LARGEST_PACKET,
  PACKETS_PER_SECOND,
  SILENCE_SECONDS,
} from '../protocol/limits.js';
import { type ClientMessage, clientMessage, NOBODY, type ServerMessage } from '../protocol/messages.js';
import { unpack } from '../protocol/packets.js';
import { Contents } from './contents.js';
import { broadcast, Seat } from './seat.js';
import type { RoomServer, RoomServerOptions } from './server-api.js';

type Cause = Extract<ServerMessage, { type: 'refusal' }>['cause'];

// A hello is answered with the whole room, so it counts as this many packets.
const HELLO_COST = PACKETS_PER_SECOND;
// A server that has itself been held up for longer has had no chance to hear anyone.
const LONGEST_TICK = 0.25;

/** The rules of one room, with no engine, clock or network of their own. */
export function createRoomServer<Identity = unknown>(options: RoomServerOptions<Identity> = {}): RoomServer<Identity> {
  checkOptions('the room server', options, ['maxPlayers', 'maxObjects', 'mayTake']);
  const { maxPlayers = 16, maxObjects = 500, mayTake = () => true } = options;
  checkNumber(maxPlayers, 'maxPlayers', 1, 256);
  checkNumber(maxObjects, 'maxObjects', 0, 10_000);
  if (typeof mayTake !== 'function') refuse('mayTake must be a function that returns true or false');
  const seats = new Set<Seat>();
  const contents = new Contents(seats, maxObjects, isAllowed);
  let lastId = NOBODY;
  let lastTime: number | undefined;

  function isAllowed({ id, name, identity }: Seat, object: string): boolean {
    try {
      const answer = mayTake({ id, name, identity: identity as Identity }, object);
      return typeof answer === 'boolean' ? answer : refuse('mayTake must return true or false, and cannot be async');
    } catch (error) {
      console.error('handfeel: mayTake threw, so the player was refused.', error);
      return false;
    }
  }

  function leave(seat: Seat): void {
    if (!seats.delete(seat) || !seat.joined) return;
    contents.ownership.releaseAll(seat);
    broadcast(seats, { type: 'leave', member: seat.id });
  }

  /** A client cannot go on once one of its packets has been ignored. */
  function expel(seat: Seat, cause: Cause, message: string): void {
    leave(seat);
    seat.waiting.length = 0;
    seat.send({ type: 'refusal', cause, message, id: undefined });
    seat.flush();
    seat.listener.close(message);
  }

  /** A client says hello again whenever it resumes. */
  function welcome(seat: Seat, name: string): void {
    if (!seat.joined) {
      seat.name = cleanName(name);
      broadcast(seats, { type: 'join', member: seat.id, name: seat.name });
      seat.joined = true;
    }
    seat.silence = 0;
    seat.send({ type: 'welcome', you: seat.id });
    for (const other of seats) if (other.joined) seat.send({ type: 'join', member: other.id, name: other.name });
    contents.sendAll(seat);
    seat.send({ type: 'ready' });
  }

  function handle(seat: Seat, message: ClientMessage): void {
    if (message.type === 'hello') {
      if (!seat.joined && [...seats].filter(({ joined }) => joined).length >= maxPlayers) {
        expel(seat, 'players', `The room is full: it takes ${maxPlayers} players.`);
      } else if (seat.packets.spend(HELLO_COST)) welcome(seat, message.name);
      else expel(seat, 'rate', 'The client asked to join more than once a second.');
    } else if (!seat.joined) expel(seat, 'malformed', 'The client sent a message before it had joined.');
    else if (message.type === 'ping') seat.send({ type: 'pong', time: message.time });
    else if (message.type === 'set') contents.set(seat, message.key, message.data);
    else if (message.type === 'send') broadcast(seats, { ...message, member: seat.id }, seat);
    else if (message.type === 'pose') {
      seat.silence = 0;
      broadcast(seats, { ...message, member: seat.id }, seat);
    } else contents.receive(seat, message);
  }

  function receive(seat: Seat, packet: Uint8Array): void {
    if (!seats.has(seat)) return;
    if (packet.length > LARGEST_PACKET) {
      expel(seat, 'size', `The client sent ${packet.length} bytes at once, and the limit is ${LARGEST_PACKET}.`);
    } else if (!seat.packets.spend(1) || !seat.bytes.spend(packet.length)) {
      expel(seat, 'rate', `The client sent over ${PACKETS_PER_SECOND} packets or ${BYTES_PER_SECOND} bytes a second.`);
    } else {
      const messages = unpack(clientMessage, packet, 'client');
      if (!Array.isArray(messages)) expel(seat, messages.cause, messages.message);
      else for (const message of messages) if (seats.has(seat)) handle(seat, message);
    }
  }

  function updateSeat(seat: Seat, seconds: number): void {
    seat.bytes.refill(seconds);
    seat.packets.refill(seconds);
    seat.silence += Math.min(seconds, LONGEST_TICK);
    if (!seat.opened) {
      seat.opened = true;
      seat.listener.open();
    } else if (!seat.joined && seat.silence > JOIN_SECONDS) expel(seat, 'malformed', 'The client never asked to join.');
    else if (seat.silence > SILENCE_SECONDS) contents.ownership.releaseAll(seat);
  }

  return {
    connect(listener, identity) {
      const seat = new Seat(++lastId, identity, listener);
      seats.add(seat);
      return { send: (packet) => receive(seat, packet), close: () => leave(seat) };
    },
    update(time) {
      if (!Number.isFinite(time)) refuse("a room server's update() takes the time in seconds");
      const seconds = Math.max(0, time - (lastTime ?? time));
      lastTime = time;
      for (const seat of seats) updateSeat(seat, seconds);
      contents.ownership.update(Math.min(seconds, LONGEST_TICK));
      for (const seat of seats) seat.flush();
    },
  };
}
