import {
  type Claim,
  isSameSituation,
  NOBODY,
  needsOwner,
  type ObjectMessage,
  type ObjectState,
  type Verdict,
} from '../protocol/messages.js';
import { broadcast, type Seat } from './seat.js';

// A holder who has not answered within this many seconds keeps the object.
const ANSWER_SECONDS = 1.5;

/** A claim that waits for the holder's answer. */
interface Pass {
  readonly taker: Seat;
  serial: number;
  state: ObjectState;
  waited: number;
}

/** What the server knows of one object. */
export interface Entry {
  readonly id: string;
  readonly data: string | undefined;
  state?: ObjectState;
  /** The only player whose word on it counts without a claim. */
  owner?: Seat;
  pass?: Pass;
}

const isHeld = ({ state }: Entry): boolean => state?.mode === 'held';

/** The object as it stands, for a client that has not followed how it came to be so. */
export const describe = ({ id, owner }: Entry, state: ObjectState): ObjectMessage => ({
  type: 'object',
  id,
  member: owner?.id ?? NOBODY,
  owner: owner?.id ?? NOBODY,
  state,
});

/** Decides whose word on each object counts. */
export class Ownership {
  readonly #passing = new Set<Entry>();

  constructor(
    private readonly seats: ReadonlySet<Seat>,
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly mayTake: (seat: Seat, id: string) => boolean,
  ) {}

  receive(seat: Seat, entry: Entry, state: ObjectState, claim: Claim | undefined): void {
    const { pass } = entry;
    // A hold with no hand would let one client lock up every object.
    if (state.mode === 'held' && state.grasps.length === 0) return;
    if (pass?.taker === seat) {
      pass.state = state;
      pass.serial = claim?.serial ?? pass.serial;
    } else if (claim) this.#judge(seat, entry, state, claim);
    // Anything else was sent before its sender heard of a new owner, or is a lie.
    else if (entry.owner === seat && entry.state && isSameSituation(entry.state, state))
      this.#accept(seat, entry, state);
  }

  answer(seat: Seat, entry: Entry, agreed: boolean): void {
    if (entry.owner === seat) this.#endPass(entry, agreed);
  }

  /** Frees all that a player holds or moves, for one who has left or gone silent. */
  releaseAll(seat: Seat): void {
    for (const entry of this.entries.values()) this.release(seat, entry);
  }

  release(seat: Seat, entry: Entry): void {
    if (entry.pass?.taker === seat) this.#endPass(entry, false);
    if (entry.owner === seat) this.#abandon(entry);
  }

  forget(entry: Entry): void {
    this.#passing.delete(entry);
  }

  update(seconds: number): void {
    for (const entry of this.#passing) {
      if (entry.pass) entry.pass.waited += seconds;
      if (entry.pass && entry.pass.waited > ANSWER_SECONDS) this.#endPass(entry, false);
    }
  }

  #judge(seat: Seat, entry: Entry, state: ObjectState, { serial, condition, holder }: Claim): void {
    const { id, owner } = entry;
    const own = owner === seat;
    const grabs = state.mode === 'held' && !isHeld(entry);
    const taken = isHeld(entry) || (condition === 'unowned' && !!owner) || (condition === 'new' && !!entry.state);
    if ((!own || grabs) && !this.mayTake(seat, id)) this.#deny(seat, entry, serial, 'refused');
    else if (own || !taken) this.#grant(seat, entry, state, serial);
    else if (isHeld(entry) && owner?.id === holder && state.mode === 'held' && !entry.pass) {
      entry.pass = { taker: seat, serial, state, waited: 0 };
      this.#passing.add(entry);
      owner.send({ type: 'ask', id, member: seat.id });
    } else this.#deny(seat, entry, serial, 'contested');
  }

  #grant(seat: Seat, entry: Entry, state: ObjectState, serial: number): void {
    // Of two objects that were put in one socket, the later falls.
    const displaced = state.mode === 'socketed' && this.#isFilled(entry, state.socket);
    if (state.mode === 'held') this.#emptyHands(seat, entry, state);
    const accepted: ObjectState = displaced ? { ...state, mode: 'moving', socket: undefined } : state;
    this.#accept(seat, entry, accepted);
    if (displaced) this.#deny(seat, entry, serial, 'contested');
    else seat.send({ type: 'verdict', id: entry.id, serial, verdict: 'granted' });
    // A holder who lets go while being asked has agreed.
    if (!isHeld(entry)) this.#endPass(entry, true);
  }

  #accept(seat: Seat, entry: Entry, state: ObjectState): void {
    entry.state = state;
    entry.owner = needsOwner(state) ? seat : undefined;
    broadcast(this.seats, { ...describe(entry, state), member: seat.id }, seat);
  }

  #deny(seat: Seat, entry: Entry, serial: number, verdict: Verdict): void {
    seat.send({ type: 'verdict', id: entry.id, serial, verdict });
    if (entry.state) seat.send(describe(entry, entry.state));
  }

  #endPass(entry: Entry, agreed: boolean): void {
    const { pass } = entry;
    if (!pass) return;
    entry.pass = undefined;
    this.#passing.delete(entry);
    if (agreed) this.#grant(pass.taker, entry, pass.state, pass.serial);
    else this.#deny(pass.taker, entry, pass.serial, 'contested');
  }

  /** The server has no physics, so it leaves the object moving, for the first client that claims it. */
  #abandon(entry: Entry): void {
    if (!entry.state) return;
    entry.owner = undefined;
    const release = entry.state.mode === 'moving' ? undefined : 'cancel';
    entry.state = { ...entry.state, mode: 'moving', grasps: [], release };
    broadcast(this.seats, describe(entry, entry.state));
    this.#endPass(entry, true);
  }

  /** A hand holds one thing. */
  #emptyHands(seat: Seat, taken: Entry, state: ObjectState): void {
    const sides = state.grasps.map(({ side }) => side);
    for (const entry of this.entries.values()) {
      if (entry === taken || entry.owner !== seat || !entry.state) continue;
      if (entry.state.grasps.some(({ side }) => sides.includes(side))) this.#abandon(entry);
    }
  }

  #isFilled(newcomer: Entry, socket: string | undefined): boolean {
    for (const { id, state } of this.entries.values()) {
      if (id !== newcomer.id && state?.mode === 'socketed' && state.socket === socket) return true;
    }
    return false;
  }
}
