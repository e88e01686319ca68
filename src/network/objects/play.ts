import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../index.js';
import { angleBetween, posesDiffer } from '../compare.js';
import { NOBODY, needsOwner, type ObjectState } from '../protocol/messages.js';
import { fillHands, releaseHands } from './remote-hold.js';
import { type Arrival, type SharedObject, STEP_SECONDS } from './shared-object.js';

// A state is played after this many seconds, whatever its author's clock says.
const LONGEST_WAIT = 1.5;
// The local flight is left alone while it is this near to the owner's: in metres, radians and m/s.
const TOLERANCE = { distance: 0.01, angle: 0.05, speed: 0.05 };
const REST_TOLERANCE = 0.0005;
// In m/s²: gravity, and a little more.
const ACCELERATION = 12;
// States that come late are passed over for this many seconds, and then the flight is set back to match them.
const PATIENCE_SECONDS = 0.5;

const gap: Vec3 = [0, 0, 0];

/** Whether it only goes on with the free motion that this client is already simulating. */
function continues({ state, author, mechanism }: SharedObject, { member, state: next }: Arrival): boolean {
  const moves = state?.mode === 'moving' && next.mode === 'moving';
  return moves && !mechanism && member === author && member !== NOBODY && !next.release && !next.jumped;
}

function isOnCourse({ motion, room }: SharedObject, { pose, velocity, angularVelocity }: ObjectState): boolean {
  const slack = Math.min(0.1, room.session.seconds) / 2 + STEP_SECONDS;
  vec3.subtract(gap, motion.pose.position, pose.position);
  const ahead = Math.min(slack, Math.max(-slack, vec3.dot(gap, velocity) / vec3.squaredLength(velocity) || 0));
  return (
    vec3.length(vec3.scaleAndAdd(gap, gap, velocity, -ahead)) < TOLERANCE.distance + (ACCELERATION * ahead ** 2) / 2 &&
    vec3.distance(motion.velocity, velocity) < TOLERANCE.speed + ACCELERATION * slack &&
    angleBetween(motion.pose, pose) < TOLERANCE.angle + vec3.length(angularVelocity) * slack
  );
}

function setMotion({ object, drawing }: SharedObject, state: ObjectState): void {
  drawing.glide();
  object.setPose(state.pose);
  if (state.mode !== 'resting') object.setVelocity(state.velocity, state.angularVelocity);
}

function correct(shared: SharedObject, state: ObjectState): void {
  const { previousTime, seconds } = shared.room.session;
  const late = previousTime - (state.time + shared.lag) > seconds + STEP_SECONDS;
  if (late && previousTime - shared.correctedAt < PATIENCE_SECONDS) return;
  if (late) shared.lag = previousTime - state.time;
  shared.correctedAt = previousTime;
  if (!isOnCourse(shared, state)) setMotion(shared, state);
}

function place(shared: SharedObject, state: ObjectState): void {
  const { object, room, motion } = shared;
  const socket = state.mode === 'socketed' ? room.sockets.get(state.socket ?? '') : undefined;
  if (socket && socket.held !== object) {
    shared.drawing.glide();
    socket.eject();
    socket.insert(object);
  }
  shared.inserted = socket?.held === object;
  const lies = state.mode === 'resting' && !object.socket && vec3.length(motion.velocity) < TOLERANCE.speed;
  if (!shared.inserted && (!lies || posesDiffer(motion.pose, state.pose, REST_TOLERANCE))) setMotion(shared, state);
}

function begin(shared: SharedObject, { member, state }: Arrival): void {
  const { mechanism, drawing, room, state: before } = shared;
  // What an owner leaves behind goes on from where it is here.
  const abandoned = member === NOBODY && state.mode === 'moving' && !!before && needsOwner(before);
  shared.state = state;
  shared.author = member;
  shared.lag = room.session.previousTime - state.time;
  shared.correctedAt = room.session.previousTime;
  if (!abandoned && state.mode !== 'resting') drawing.land();
  if (state.mode === 'held') fillHands(shared, state);
  releaseHands(shared, state);
  if (mechanism) mechanism.write(mechanism.pushed && state.release === 'cancel' ? [0] : state.values);
  else if (state.mode !== 'held' && !abandoned) place(shared, state);
  if (state.jumped || !shared.placed) drawing.snap();
  else if (state.release === 'throw') shared.fly(member);
  shared.placed = true;
  shared.passing = false;
}

/** A grab or a release is played as its author's hands get to it. A flight then keeps its own time, through any stall. */
function countDue(shared: SharedObject): number {
  const { session, remotes } = shared.room;
  let due = 0;
  let continuing = true;
  for (let i = 0; i < shared.arrivals.length; i++) {
    const arrival = shared.arrivals[i];
    continuing &&= continues(shared, arrival);
    const shown = continuing
      ? session.previousTime - shared.lag + session.seconds / 2
      : (remotes.get(arrival.member)?.playhead.time ?? Infinity);
    if (arrival.state.time <= shown || session.time - arrival.arrivedAt > LONGEST_WAIT) due = i + 1;
  }
  return due;
}

/** Plays the states that are due. Says whether there were any. */
export function playArrivals(shared: SharedObject): boolean {
  const count = countDue(shared);
  if (count === 0) return false;
  const due = shared.arrivals.splice(0, count);
  for (const arrival of due) {
    const isLast = arrival === due[count - 1];
    if (continues(shared, arrival)) {
      if (isLast) correct(shared, arrival.state);
      shared.state = arrival.state;
    } else if (isLast || shared.room.session.time - arrival.arrivedAt <= LONGEST_WAIT) {
      begin(shared, arrival);
      shared.look();
    }
  }
  return true;
}
