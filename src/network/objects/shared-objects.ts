import type { Grabbable } from '../../index.js';
import { NOBODY, needsOwner, type ObjectMessage, type ServerMessage } from '../protocol/messages.js';
import { TICK_SECONDS, UPLOAD_BYTES_PER_SECOND } from '../session.js';
import { follow } from './follow.js';
import { hearAsk, hearState, hearVerdict } from './hear.js';
import { claim, report } from './report.js';
import { SharedObject, type Surroundings } from './shared-object.js';

/** What the app has shared under one id. */
interface Share {
  readonly id: string;
  readonly data: string | undefined;
  /** A ref has no grabbable at first, and may get another later. */
  readonly source: Grabbable | { readonly current: Grabbable | null };
  shared?: SharedObject;
}

// Seconds between the states of a moving object, unless there are too many for that, at about this many bytes each.
const SHORTEST_INTERVAL = 0.1;
const STATE_BYTES = 110;

/** The objects that this client shares. Those that move are looked at in every frame, and the rest once a tick. */
export class SharedObjects {
  /** The room's objects by id, each with the latest state that was heard of it. */
  readonly #listed = new Map<string, ObjectMessage | undefined>();
  readonly #shares = new Map<string, Share>();
  readonly #byGrabbable = new Map<Grabbable, SharedObject>();
  readonly #awake = new Set<SharedObject>();
  readonly #removing = new Set<string>();
  /** While the room is being described anew: the ids that it has not yet named. */
  #unnamed = new Set<string>();
  #turns = this.#shares.values();
  #owned = 0;

  constructor(private readonly room: Surroundings) {}

  has(id: string): boolean {
    this.#bind(this.#shares.get(id));
    return this.#shares.has(id);
  }

  of(object: Grabbable | undefined): SharedObject | undefined {
    return object && this.#byGrabbable.get(object);
  }

  /** Returns a function that undoes it. */
  share(id: string, source: Share['source'], data: string | undefined): () => void {
    const share: Share = { id, source, data };
    this.#shares.set(id, share);
    if (!this.#listed.has(id)) this.room.session.send({ type: 'add', id, data });
    this.#bind(share);
    return () => void (this.#shares.get(id) === share && this.#unshare(id));
  }

  remove(id: string): void {
    this.#removing.add(id);
    this.room.session.send({ type: 'remove', id });
  }

  wake(shared: SharedObject): void {
    this.#awake.add(shared);
  }

  /** Says whether the app has yet to hear of the id. */
  onAdd(id: string): boolean {
    this.#unnamed.delete(id);
    if (this.#listed.has(id)) return false;
    this.#listed.set(id, undefined);
    return !this.has(id);
  }

  /** Returns the grabbable that it was. */
  onRemove(id: string): Grabbable | undefined {
    const object = this.#shares.get(id)?.shared?.object;
    this.#unshare(id);
    this.#listed.delete(id);
    this.#removing.delete(id);
    return object;
  }

  onRefusal(cause: string, id: string): void {
    if (cause === 'objects') this.#unshare(id);
    if (cause === 'remove') this.#removing.delete(id);
  }

  receive(message: Extract<ServerMessage, { type: 'object' | 'verdict' | 'ask' }>): void {
    const shared = this.#shares.get(message.id)?.shared;
    if (message.type === 'object') this.#listed.set(message.id, message);
    if (!shared) return;
    this.wake(shared);
    if (message.type === 'object') hearState(shared, message);
    else if (message.type === 'verdict') hearVerdict(shared, message.serial, message.verdict);
    else hearAsk(shared, message.member);
  }

  onWelcome(): void {
    this.#unnamed = new Set(this.#listed.keys());
  }

  /** Anything that was on its way when the connection dropped has been lost. */
  onReady(): void {
    const { session } = this.room;
    for (const id of this.#unnamed) this.#listed.delete(id);
    for (const { id, data, shared } of this.#shares.values()) {
      if (!this.#listed.has(id)) session.send({ type: 'add', id, data });
      if (shared?.claim) claim(shared, shared.claim.condition);
    }
    for (const [id, latest] of this.#listed) {
      if (latest?.owner === session.me && !this.#shares.get(id)?.shared) session.send({ type: 'abandon', id });
    }
    for (const id of this.#removing) this.remove(id);
  }

  update(): void {
    const turns = Math.ceil(this.#shares.size * Math.min(1, this.room.session.seconds / TICK_SECONDS));
    for (let i = 0; i < turns; i++) this.#takeTurn();
    this.room.interval = Math.max(SHORTEST_INTERVAL, (this.#owned * STATE_BYTES) / UPLOAD_BYTES_PER_SECOND);
    this.#owned = 0;
    this.#awake.forEach(this.#updateObject);
  }

  clear(): void {
    for (const id of this.#shares.keys()) this.#unshare(id);
  }

  readonly #updateObject = (shared: SharedObject): void => {
    const { id, object, drawing, mechanism, mine } = shared;
    if (object.removed) {
      this.#bind(this.#shares.get(id));
      return;
    }
    if (!mechanism) drawing.record();
    shared.look();
    if (mine) report(shared);
    const moves = mine || follow(shared);
    if (!mechanism) drawing.advance();
    shared.struck = false;
    if (mine) this.#owned++;
    if (!moves && !drawing.active) this.#awake.delete(shared);
  };

  #takeTurn(): void {
    let share = this.#turns.next().value;
    if (!share) {
      this.#turns = this.#shares.values();
      share = this.#turns.next().value;
    }
    this.#bind(share);
    if (share?.shared) this.wake(share.shared);
  }

  #unshare(id: string): void {
    this.#unbind(this.#shares.get(id));
    this.#shares.delete(id);
  }

  #bind(share: Share | undefined): void {
    if (!share) return;
    const { id, source } = share;
    const given = 'current' in source ? source.current : source;
    const object = given && !given.removed ? given : undefined;
    if (!object && given === source) this.#unshare(id);
    if (object === share.shared?.object) return;
    this.#unbind(share);
    if (!object) return;
    const shared = new SharedObject(id, object, this.room);
    share.shared = shared;
    this.#byGrabbable.set(object, shared);
    this.wake(shared);
    const latest = this.#listed.get(id);
    if (latest) hearState(shared, latest);
  }

  /** What this client owned is left for the others to claim. */
  #unbind(share: Share | undefined): void {
    if (!share?.shared) return;
    const { id, object, drawing, mine, state, author, arrivals } = share.shared;
    const { session } = this.room;
    this.#byGrabbable.delete(object);
    this.#awake.delete(share.shared);
    share.shared = undefined;
    drawing.dispose();
    for (const hand of object.heldBy) if (hand.player.character.passive) hand.release('cancel', 'removed');
    if (mine) session.send({ type: 'abandon', id });
    // The server does not tell a client its own states.
    if (state && !needsOwner(state) && author === session.me && arrivals.length === 0) {
      this.#listed.set(id, { type: 'object', id, member: NOBODY, owner: NOBODY, state });
    }
  }
}
