import { MOST_STATE_KEYS } from '../protocol/limits.js';
import { type ClientMessage, NOBODY } from '../protocol/messages.js';
import { describe, type Entry, Ownership } from './ownership.js';
import { broadcast, type Seat } from './seat.js';

// The ids of removed objects are kept for late joiners, whose own scenes may still have them.
const MOST_REMOVED = 2000;

/** The objects and the app's state in one room. */
export class Contents {
  readonly #entries = new Map<string, Entry>();
  readonly #removed = new Set<string>();
  readonly #state = new Map<string, string>();
  readonly ownership: Ownership;

  constructor(
    private readonly seats: ReadonlySet<Seat>,
    private readonly maxObjects: number,
    private readonly mayTake: (seat: Seat, id: string) => boolean,
  ) {
    this.ownership = new Ownership(seats, this.#entries, mayTake);
  }

  sendAll(seat: Seat): void {
    for (const [key, data] of this.#state) seat.send({ type: 'set', member: NOBODY, key, data });
    for (const entry of this.#entries.values()) {
      seat.send({ type: 'add', id: entry.id, data: entry.data });
      if (entry.state) seat.send(describe(entry, entry.state));
    }
  }

  receive(seat: Seat, message: Extract<ClientMessage, { id: string }>): void {
    const entry = this.#entries.get(message.id);
    if (!entry) {
      if (message.type === 'add') this.#add(seat, message.id, message.data);
      if (message.type === 'remove') seat.send(message);
    } else if (message.type === 'object') this.ownership.receive(seat, entry, message.state, message.claim);
    else if (message.type === 'answer') this.ownership.answer(seat, entry, message.agreed);
    else if (message.type === 'abandon') this.ownership.release(seat, entry);
    else if (message.type === 'remove') this.#remove(seat, entry);
  }

  /** The sender hears the outcome too, and so learns the order of two players' changes. */
  set(seat: Seat, key: string, data: string | undefined): void {
    const state = this.#state;
    if (data === undefined) state.delete(key);
    else if (state.has(key) || state.size < MOST_STATE_KEYS) state.set(key, data);
    else {
      const message = `The room's state already has ${MOST_STATE_KEYS} keys. Set one to undefined to make room.`;
      seat.send({ type: 'refusal', cause: 'state', message, id: key });
    }
    broadcast(this.seats, { type: 'set', member: seat.id, key, data: state.get(key) });
  }

  #add(seat: Seat, id: string, data: string | undefined): void {
    if (this.#removed.has(id)) seat.send({ type: 'remove', id });
    else if (this.#entries.size >= this.maxObjects) {
      const message = `The room already has ${this.maxObjects} objects, so this one is not shared.`;
      seat.send({ type: 'refusal', cause: 'objects', message, id });
    } else {
      this.#entries.set(id, { id, data });
      broadcast(this.seats, { type: 'add', id, data });
    }
  }

  #remove(seat: Seat, entry: Entry): void {
    const { id } = entry;
    if ((entry.state?.mode === 'held' && entry.owner !== seat) || !this.mayTake(seat, id)) {
      const message = 'The object is not removed, because another player holds it or this one may not take it.';
      seat.send({ type: 'refusal', cause: 'remove', message, id });
      return;
    }
    this.#entries.delete(id);
    this.ownership.forget(entry);
    this.#removed.add(id);
    const [oldest] = this.#removed;
    if (this.#removed.size > MOST_REMOVED) this.#removed.delete(oldest);
    broadcast(this.seats, { type: 'remove', id });
  }
}
