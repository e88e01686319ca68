import { copyPose, createPose, type Hand } from '../../index.js';
import { posesDiffer, valuesDiffer } from '../compare.js';
import { type Claim, isSameSituation, NOBODY, type ObjectState, type SharedGrasp } from '../protocol/messages.js';
import type { SharedObject } from './shared-object.js';

// An object is at rest once it has stayed within this many metres for this many seconds.
const STILL_DISTANCE = 0.0015;
const STILL_SECONDS = 0.35;
// A held object is drawn from its hand, so its own pose is only for those who join, or if the holder leaves.
const HELD_SECONDS = 0.5;
// Ticks fall on frames, and so come a little early or late.
const TICK_SLACK = 0.02;

const grasps: SharedGrasp[] = [0, 1].map(() => ({ side: 'left', kind: 'reach', offset: createPose() }));
const present: ObjectState = {
  time: 0,
  mode: 'resting',
  pose: createPose(),
  velocity: [0, 0, 0],
  angularVelocity: [0, 0, 0],
  values: [],
  socket: undefined,
  grasps: [],
  release: undefined,
  jumped: false,
};

function addGrasp({ room }: SharedObject, { player, side, heldOffset }: Hand): void {
  if (player !== room.player || !heldOffset) return;
  const grasp = grasps[present.grasps.length];
  grasp.side = side;
  grasp.kind = room.grabKinds[side];
  copyPose(grasp.offset, heldOffset);
  present.grasps.push(grasp);
}

/** Starts the wait for rest anew. */
export function noteMoving({ still, motion, values, room }: SharedObject): void {
  copyPose(still.pose, motion.pose);
  for (let i = 0; i < values.length; i++) still.values[i] = values[i];
  still.since = room.session.time;
}

function findMode(shared: SharedObject): ObjectState['mode'] {
  const { object, mechanism, still, motion, values, room } = shared;
  const kept = object.heldBy.length > 0 || !!object.socket || !!mechanism?.pushed;
  const moved = mechanism ? valuesDiffer(values, still.values) : posesDiffer(motion.pose, still.pose, STILL_DISTANCE);
  if (kept || moved) noteMoving(shared);
  if (present.grasps.length > 0) return 'held';
  if (kept) return present.socket === undefined ? 'kept' : 'socketed';
  return room.session.time - still.since > STILL_SECONDS ? 'resting' : 'moving';
}

/** The result is reused. */
function observe(shared: SharedObject): ObjectState {
  const { object, motion, room } = shared;
  present.time = room.session.previousTime;
  present.pose = motion.pose;
  present.velocity = motion.velocity;
  present.angularVelocity = motion.angularVelocity;
  present.values = shared.values;
  present.socket = object.socket && room.sockets.idOf(object.socket);
  present.grasps.length = 0;
  for (const hand of object.heldBy) addGrasp(shared, hand);
  present.mode = findMode(shared);
  present.release = shared.release;
  present.jumped = shared.jumped && present.mode !== 'held' && shared.state?.mode !== 'held';
  return present;
}

function noteSent(shared: SharedObject, state: ObjectState): void {
  const { session } = shared.room;
  if (state.jumped) shared.drawing.snap();
  else if (state.mode !== 'moving' && state.mode !== 'resting') shared.drawing.land();
  else if (state.release === 'throw') shared.fly(session.me);
  shared.state = structuredClone(state);
  shared.author = session.me;
  shared.placed = true;
  shared.inserted = state.mode === 'socketed';
  shared.release = undefined;
}

/** Tells the server how the object is, and asks to go on saying so. */
export function claim(shared: SharedObject, condition: Claim['condition']): void {
  const { id, room, author } = shared;
  const taken = shared.state?.mode === 'held' && author !== room.session.me;
  const state = observe(shared);
  shared.claim = { serial: ++room.lastSerial, condition, holder: taken ? author : (shared.claim?.holder ?? NOBODY) };
  shared.arrivals.length = 0;
  shared.passing = false;
  room.session.send({ type: 'object', id, state, claim: shared.claim });
  if (state.mode === 'held' || state.release || shared.mechanism || shared.struck) room.session.hurry();
  noteSent(shared, state);
}

function isWorthSending({ mechanism, room }: SharedObject, sent: ObjectState, state: ObjectState): boolean {
  if (state.mode === 'resting' || state.mode === 'socketed') return false;
  if (mechanism) return valuesDiffer(state.values, sent.values);
  if (state.grasps.some(({ offset }, i) => posesDiffer(offset, sent.grasps[i].offset, STILL_DISTANCE))) return true;
  const interval = state.mode === 'held' ? HELD_SECONDS : room.interval;
  return state.time - sent.time > interval - TICK_SLACK && posesDiffer(state.pose, sent.pose, STILL_DISTANCE);
}

/** One frame of an object that this client owns. */
export function report(shared: SharedObject): void {
  const { id, room, mechanism, state: sent } = shared;
  const state = observe(shared);
  const switched = !!sent && mechanism?.continuous === false && valuesDiffer(state.values, sent.values);
  if (!sent || !isSameSituation(sent, state) || state.jumped || state.release || switched) {
    claim(shared, state.mode === 'held' ? 'unheld' : 'unowned');
  } else if (room.session.ticks && isWorthSending(shared, sent, state)) {
    room.session.send({ type: 'object', id, state, claim: undefined });
    noteSent(shared, state);
  }
}
