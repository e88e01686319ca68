import { vec3 } from 'gl-matrix';
import { createPose, type Hand } from '../../index.js';
import { posesDiffer, valuesDiffer } from '../compare.js';
import { type Claim, NOBODY, type ObjectState } from '../protocol/messages.js';
import { playArrivals } from './play.js';
import { fillHands } from './remote-hold.js';
import { claim, noteMoving } from './report.js';
import type { SharedObject } from './shared-object.js';

// An object that is this many metres from where everyone agreed that it lay has been moved here.
const DRIFT = 0.003;
// An object has been struck by a palm if its velocity changes by this many m/s within this many of the player's metres.
const BLOW = { speed: 1, distance: 0.3 };
const GRAVITY = 12;
// States that are farther apart than this many seconds had a pause between them.
const LONGEST_STEP = 0.25;

const pose = createPose();
const rig = createPose();
const values: number[] = [];

const isNear = ({ motion }: SharedObject, hand: Hand): boolean =>
  hand.tracked &&
  vec3.distance(hand.getPose(pose).position, motion.pose.position) < BLOW.distance * hand.player.getRig(rig).scale;

function wasStruck(shared: SharedObject, state: ObjectState): boolean {
  const { mechanism, room } = shared;
  if (mechanism) return !mechanism.continuous && valuesDiffer(shared.values, state.values);
  if (shared.struck || shared.jumped) return true;
  const sudden = shared.speedChange > BLOW.speed + GRAVITY * room.session.seconds;
  return sudden && (isNear(shared, room.player.left) || isNear(shared, room.player.right));
}

function hasLeftItsPlace(shared: SharedObject, state: ObjectState): boolean {
  const { object, mechanism, room } = shared;
  if (mechanism) return valuesDiffer(shared.values, state.values);
  if (state.mode === 'resting') return !!object.socket || posesDiffer(shared.motion.pose, state.pose, DRIFT);
  return shared.inserted && object.socket !== room.sockets.get(state.socket ?? '');
}

/** The condition on which this client should claim the object, if it should. */
function findClaim(shared: SharedObject): Claim['condition'] | undefined {
  const { state, room } = shared;
  if (shared.inMyHand) return shared.passing ? undefined : 'unheld';
  if (room.session.status !== 'connected' || room.session.time < shared.quietUntil) return undefined;
  if (state?.mode === 'moving' && wasStruck(shared, state)) return 'unheld';
  if (shared.arrivals.length > 0 || shared.owner !== NOBODY) return undefined;
  if (!state) return 'new';
  return state.mode === 'moving' || hasLeftItsPlace(shared, state) ? 'unowned' : undefined;
}

function showValues({ mechanism, arrivals, author, room }: SharedObject, state: ObjectState): void {
  const next = arrivals[0]?.member === author ? arrivals[0].state : state;
  const seconds = next.time - state.time;
  const shown = room.remotes.get(author)?.playhead.time ?? state.time;
  const share = seconds > 0 && seconds < LONGEST_STEP ? Math.min(1, Math.max(0, (shown - state.time) / seconds)) : 0;
  values.length = state.values.length;
  for (let i = 0; i < values.length; i++)
    values[i] = state.values[i] + ((next.values[i] - state.values[i]) * share || 0);
  mechanism?.write(values);
}

/** Keeps it where this client has nothing to keep it with, such as in a socket that the app has yet to share. */
function keep(shared: SharedObject, state: ObjectState): void {
  const { object, room } = shared;
  const socket = room.sockets.get(state.socket ?? '');
  shared.inserted = !!socket && (socket.held === object || socket.insert(object));
  if (shared.inserted) return;
  const age = room.session.previousTime - shared.lag - state.time;
  const seconds = state.mode === 'kept' && age < LONGEST_STEP ? age : 0;
  vec3.scaleAndAdd(pose.position, state.pose.position, state.velocity, seconds);
  object.setPose({ position: pose.position, orientation: state.pose.orientation });
}

/** One frame of an object that another client owns, or none. Says whether it has to be looked at in the next one too. */
export function follow(shared: SharedObject): boolean {
  const condition = findClaim(shared);
  if (condition) {
    for (const hand of shared.object.heldBy) if (hand.player.character.passive) hand.release();
    noteMoving(shared);
    claim(shared, condition);
    return true;
  }
  const played = playArrivals(shared);
  const { state, mechanism, author, room } = shared;
  const socket = shared.arrivals.at(-1)?.state.socket;
  if (socket !== undefined) room.sockets.expectObject(socket);
  const moves = !!state && state.mode !== 'resting' && !(state.mode === 'socketed' && shared.inserted);
  if (moves && author !== room.session.me) {
    if (state.mode === 'held') fillHands(shared, state, true);
    if (mechanism?.continuous) showValues(shared, state);
    else if (!mechanism && (state.mode === 'kept' || state.mode === 'socketed')) keep(shared, state);
  }
  if (played) shared.look();
  shared.release = undefined;
  return moves || shared.arrivals.length > 0;
}
