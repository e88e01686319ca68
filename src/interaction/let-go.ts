import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal, toLocal, type Vec3 } from '../math/pose.js';
import { isVec3 } from '../math/valid.js';
import type { ReleaseRequest } from '../throwing/hand-state.js';
import type { Release, ReleaseKind } from '../throwing/release.js';
import { assistAim } from './aim-assist.js';
import type { ReleaseEvent } from './events.js';
import { buzz } from './feedback.js';
import { handEvent } from './hand-record.js';
import { type Grasp, type Hold, rebaseGrasp } from './hold.js';
import type { Item } from './item.js';
import { enterSocket, findSocket, leaveSocket } from './sockets.js';
import { sharedRelease } from './two-hands.js';
import { announce } from './world.js';

// Two hands that open within this many seconds make one throw.
const TOGETHER_SECONDS = 0.1;

function estimate(
  { hand, item }: Grasp,
  hold: Hold,
  request: Pick<ReleaseRequest, 'control' | 'time' | 'kind'>,
): Release {
  const { mover, settings } = item;
  const wanted = fromLocal(createVec3(), hold.target, mover.centerOfMass);
  const center = toLocal(createVec3(), hand.state.grip, wanted);
  const release = hand.state.release({ ...request, settings, object: { center, mass: mover.mass } });
  // A wall, a joint or sheer weight may have kept the object from where the hand wanted it.
  const actual = fromLocal(
    createVec3(),
    mover.alive ? mover.getDrawnPose(createPose()) : item.pose,
    mover.centerOfMass,
  );
  if (request.kind) release.position = actual;
  else vec3.add(release.position, release.position, vec3.subtract(actual, actual, wanted));
  return release;
}

/** Opens the hand in the books, so that whatever a listener does next finds it empty. */
function detach(grasp: Grasp, release: Release): ReleaseEvent {
  const { hand, item } = grasp;
  hand.grasp = undefined;
  hand.released = item;
  hand.releasedAt = hand.player.time;
  hand.threw = release.kind === 'throw';
  hand.clenched = !!hand.control;
  if (grasp.usePressed || grasp.useValue > 0)
    announce(hand.world, 'use', { ...handEvent(hand, item), value: 0, pressed: false });
  return Object.assign(release, handEvent(hand, item));
}

/** Ends one hand's part in a hold that another hand goes on with. */
export function handOver(grasp: Grasp, kind: ReleaseKind = 'transfer'): void {
  announce(grasp.hand.world, 'release', detach(grasp, estimate(grasp, grasp.item.hold as Hold, { kind })));
}

function leaveShared(grasp: Grasp, staying: Grasp, hold: Hold, kind: ReleaseKind | undefined): void {
  if (!kind) {
    const mine = estimate(grasp, hold, { control: grasp.hand.opening });
    const theirs = estimate(staying, hold, { time: staying.hand.state.time - (mine.detectedAt - mine.time) });
    const line = vec3.subtract(createVec3(), staying.hand.state.grip.position, grasp.hand.state.grip.position);
    hold.parting = sharedRelease(mine, theirs, line as Vec3);
  }
  handOver(grasp, kind);
  hold.first = staying;
  hold.second = undefined;
  rebaseGrasp(staying, hold);
  staying.item.mover.hold();
}

/** Lets the app edit a throw, and undoes an edit that physics could not take. */
function offerForEditing(event: ReleaseEvent, { world }: Item): void {
  const estimated = {
    position: [...event.position],
    velocity: [...event.velocity],
    angularVelocity: [...event.angularVelocity],
  };
  world.emitter.emit('beforerelease', event);
  if (isVec3(event.position) && isVec3(event.velocity) && isVec3(event.angularVelocity)) return;
  Object.assign(event, estimated);
  world.emitter.report(
    new TypeError(
      'handfeel: a beforerelease listener must leave vectors as [x, y, z], all finite. Its edit was undone.',
    ),
  );
}

/** Opens a hand. With no `kind` the player meant it, and the object is thrown, dropped or placed. */
export function letGo(grasp: Grasp, kind?: 'cancel' | 'break'): void {
  const { hand, item } = grasp;
  const { mover, world } = item;
  const hold = item.hold as Hold;
  if (hold.second) {
    leaveShared(grasp, hold.first === grasp ? hold.second : hold.first, hold, kind);
    return;
  }

  const { parting } = hold;
  const together = !kind && parting && hand.state.time - parting.detectedAt <= TOGETHER_SECONDS;
  const event = detach(grasp, together ? parting : estimate(grasp, hold, { control: hand.opening, kind }));
  event.detectedAt = hand.state.time;
  item.hold = undefined;
  announce(world, 'release', event);
  if (kind !== 'cancel') buzz(hand, item, kind ? 'impact' : 'release');
  if (kind) {
    mover.letGo();
    return;
  }

  const socket = findSocket(item, vec3.distance(event.velocity, hand.rigVelocity) / hand.state.rig.scale);
  if (socket) Object.assign(event, { kind: 'place', velocity: createVec3(), angularVelocity: createVec3() });
  else {
    if (event.kind === 'throw') assistAim(event, item);
    offerForEditing(event, item);
  }
  // The app's callbacks may have removed the item, or put it elsewhere.
  if (item.slot < 0 || item.hold || item.socket) return;
  if (socket) {
    mover.letGo();
    enterSocket(socket, item, hand.player.handle);
    return;
  }
  const { velocity, angularVelocity } = event;
  const position = mover.jointed ? undefined : event.position;
  mover.letGo({ position, velocity, angularVelocity, age: Math.max(0, hand.state.time - event.time) });
  mover.getVelocity(item.velocity);
}

/** Ends a hold for every hand on it. */
export function endHold(item: Item, kind: 'cancel' | 'break'): void {
  while (item.hold) letGo(item.hold.second ?? item.hold.first, kind);
}

/** Frees an item to be put elsewhere: from hands, from a socket, and from a launch that waits for its listeners. */
export function takeAway(item: Item): void {
  endHold(item, 'cancel');
  leaveSocket(item);
  item.mover.letGo();
}
