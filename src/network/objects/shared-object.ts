import { vec3 } from 'gl-matrix';
import {
  createPose,
  type Grabbable,
  type GrabKind,
  type Motion,
  type Player,
  type ReleaseCause,
  type Side,
  type Vec3,
} from '../../index.js';
import { Drawing } from '../drawing/drawing.js';
import type { Catcher } from '../drawing/slow-flight.js';
import type { RemotePlayer } from '../players/remote-player.js';
import { type Claim, NOBODY, type ObjectMessage, type ObjectState } from '../protocol/messages.js';
import type { Session } from '../session.js';
import { findMechanism, type Mechanism } from './mechanism.js';
import { SharedSockets } from './shared-sockets.js';

/** What the shared objects of one room have in common. */
export class Surroundings {
  readonly sockets = new SharedSockets();
  /** How each of this player's hands came by what it holds. */
  readonly grabKinds: Record<Side, GrabKind> = { left: 'reach', right: 'reach' };
  /** Seconds between two states of a moving object. */
  interval = 0;
  lastSerial = 0;

  constructor(
    readonly session: Session,
    readonly player: Player,
    readonly remotes: ReadonlyMap<number, RemotePlayer>,
  ) {}
}

/** A state that waits to be played, and when it came. */
export type Arrival = ObjectMessage & { arrivedAt: number };

/** Two worlds take their steps at different instants, so the same motion may be this many seconds ahead in one. */
export const STEP_SECONDS = 1 / 60;
// An object that has gone this many metres farther than its speed explains has been put there.
const JUMP_DISTANCE = 0.25;

/** One of this client's grabbables, and what the room has said of it. */
export class SharedObject {
  readonly mechanism: Mechanism | undefined;
  readonly drawing: Drawing;
  /** The latest state that was played or sent, and the member who wrote it. */
  state: ObjectState | undefined;
  author = NOBODY;
  /** The owner, as far as the server has said. */
  owner = NOBODY;
  readonly arrivals: Arrival[] = [];
  /** This client's latest claim, until it has a verdict. */
  claim: Claim | undefined;
  /** No claim is made before this time, unless a hand makes it. */
  quietUntil = 0;
  /** This player has agreed to another's taking it out of their hand. */
  passing = false;
  /** Something at this client has struck or moved it, which its owner cannot know. */
  struck = false;
  /** How it left this player's hand, until that has been sent. */
  release: ObjectState['release'];
  /** Whether it has ever had a state. Its first is not smoothed. */
  placed = false;
  /** Whether it was put in the socket that its state names. */
  inserted = false;
  /** What is added to its author's times to give this client's, for as long as it moves freely. */
  lag = 0;
  correctedAt = 0;
  /** Where it has lain, and since when. */
  readonly still = { pose: createPose(), values: [] as number[], since: 0 };
  /** As of the latest `look`, with what changed since the one before. */
  readonly motion: Motion = { pose: createPose(), velocity: [0, 0, 0], angularVelocity: [0, 0, 0] };
  readonly values: number[] = [];
  jumped = false;
  speedChange = 0;
  readonly #before = { position: [0, 0, 0] as Vec3, velocity: [0, 0, 0] as Vec3, time: -Infinity };

  constructor(
    readonly id: string,
    readonly object: Grabbable,
    readonly room: Surroundings,
  ) {
    this.mechanism = findMechanism(object);
    this.drawing = new Drawing(object, room.session);
  }

  /** Whether this client says what becomes of it. A claim is taken to succeed until it has failed. */
  get mine(): boolean {
    return !!this.claim || (this.owner !== NOBODY && this.owner === this.room.session.me);
  }

  get inMyHand(): boolean {
    const { left, right } = this.room.player;
    return left.held === this.object || right.held === this.object;
  }

  /** Reads the body and the mechanism. */
  look(): void {
    const { pose, velocity } = this.object.getMotion(this.motion);
    const before = this.#before;
    const { time, previousTime } = this.room.session;
    const travel = (vec3.length(velocity) + vec3.length(before.velocity)) * (time - before.time + STEP_SECONDS);
    this.jumped = !this.mechanism && vec3.distance(pose.position, before.position) > JUMP_DISTANCE + travel;
    this.speedChange = vec3.distance(velocity, before.velocity);
    vec3.copy(before.position, pose.position);
    vec3.copy(before.velocity, velocity);
    before.time = previousTime;
    this.mechanism?.read(this.values);
  }

  cancelMyHold(cause: ReleaseCause): void {
    for (const hand of this.object.heldBy) if (hand.player === this.room.player) hand.release('cancel', cause);
  }

  /** It has just been thrown by the member with this id. */
  fly(thrower: number): void {
    const { session, player, remotes } = this.room;
    const catchers: Catcher[] = [{ player, lateness: () => 0 }];
    for (const { member, playhead } of remotes.values()) {
      // The throw has to reach the catcher, and the catch to come back. An onlooker has seen the throw late as well.
      const lateness = (): number => {
        const back = member.ping + playhead.waitAt(session.time);
        return thrower === session.me ? back + session.ping + playhead.usualWait : back;
      };
      catchers.push({ player: member.player, lateness: member.id === thrower ? () => 0 : lateness });
    }
    if (!this.mechanism) this.drawing.fly(catchers);
  }
}
