import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, toLocal, type Vec3 } from '../math/pose.js';
import { passesThrough } from './exclusion.js';
import { findLoan, lend } from './loans.js';
import {
  applyTwist,
  createMotion,
  createTwist,
  type Motion,
  readMotion,
  scaleTwist,
  travelOf,
  twistBetween,
  velocityAt,
} from './motion.js';
import { type Obstacles, ONCOMING_SPEED } from './slide.js';
import { type Body, found, type Rigid, TOUCH } from './space.js';

// An engine that looks only at the start of a step lets a fast body jump over a thin one. So the step in which two
// would meet is made to end with them touching, and in the next the engine works out the bounce as usual.

interface Neighbour {
  body: Body;
  distance: number;
  readonly velocity: Vec3;
}

const MOST_STRIDES = 24;

/**
 * The first meeting of the coming step. `gap` is how far apart they start, and `pose` where the body would then be,
 * had the other stood still.
 */
const meeting = {
  other: undefined as Body,
  gap: 0.5,
  time: 0.5,
  speed: 0.5,
  pose: createPose(),
  relative: createTwist(),
};

const neighbours: Neighbour[] = [];
const course = createMotion();
const relative = createTwist();
const motion = createMotion();
const pose = createPose();
const vector = createVec3();

/** Lists the bodies in range, once each. With `deflect`, turns the course along those that it already touches. */
function listNeighbours(rigid: Rigid, range: number, except: Obstacles | undefined, deflect: boolean): number {
  let count = 0;
  for (let i = rigid.probe(course.pose, range); i--; ) {
    const { other, distance, point, normal } = found.contacts[i];
    if (passesThrough(rigid, other) || except?.stops(other)) continue;
    if (other === undefined) vec3.zero(vector);
    else velocityAt(vector, readMotion(motion, rigid.space.physics, other), point);
    const closing = vec3.dot(vector, normal) - vec3.dot(course.linear, normal);
    if (deflect && distance <= TOUCH && closing > 0) vec3.scaleAndAdd(course.linear, course.linear, normal, closing);
    let at = 0;
    while (at < count && neighbours[at].body !== other) at++;
    neighbours[at] ??= { body: other, distance: 0.5, velocity: createVec3() };
    if (at === count) count++;
    else if (neighbours[at].distance < distance) continue;
    neighbours[at].body = other;
    neighbours[at].distance = distance;
    vec3.copy(neighbours[at].velocity, vector);
  }
  return count;
}

/** Walks the course as one neighbour sees it, and notes a meeting that comes sooner than any known. */
function approach(rigid: Rigid, { body, distance, velocity }: Neighbour, known: boolean): void {
  // Where the engine knows of a touch already, only sliding into another part of the same neighbour is news.
  const allowed = Math.min(0, distance) - (known ? rigid.stride / 4 : 0);
  vec3.subtract(relative.linear, course.linear, velocity);
  vec3.scale(relative.angular, course.angular, known ? 0 : 1);
  const rate = travelOf(relative, rigid.lever);
  if (rate * rigid.space.clock.step < Math.max(rigid.stride / 2, distance)) return;
  let gap = distance;
  for (let time = 0, strides = 0; time < meeting.time && strides < MOST_STRIDES; strides++) {
    const before = time;
    time = Math.min(meeting.time, time + (Math.max(0, gap) + rigid.stride / 2) / rate);
    gap = rate * (meeting.time - time) + TOUCH;
    let nearest = -1;
    for (let i = rigid.probe(applyTwist(pose, course.pose, relative, rigid.centerOfMass, time), gap); i--; ) {
      if (found.contacts[i].other !== body || found.contacts[i].distance >= gap) continue;
      gap = found.contacts[i].distance;
      nearest = i;
    }
    if (gap >= allowed) continue;
    const { point, normal } = found.contacts[nearest];
    vec3.scaleAndAdd(vector, course.center, relative.linear, time);
    vec3.cross(vector, relative.angular, vec3.subtract(vector, point, vector));
    const speed = -vec3.dot(vec3.add(vector, vector, relative.linear), normal);
    if (speed <= 0) continue;
    // Back to the first touch, and then out by whatever depth the curve of the surfaces leaves.
    const back = Math.min(time - before, -gap / speed);
    applyTwist(meeting.pose, course.pose, relative, rigid.centerOfMass, time - back);
    vec3.scaleAndAdd(meeting.pose.position, meeting.pose.position, normal, TOUCH / 2 - gap - back * speed);
    scaleTwist(meeting.relative, relative, 1);
    meeting.other = body;
    meeting.time = time - back;
    meeting.speed = speed;
    meeting.gap = known ? Number.POSITIVE_INFINITY : distance;
    return;
  }
}

function findMeeting(rigid: Rigid, from: Motion, except: Obstacles | undefined, placed: boolean): boolean {
  const { step } = rigid.space.clock;
  copyPose(course.pose, from.pose);
  vec3.copy(course.center, from.center);
  scaleTwist(course, from, 1);
  meeting.time = step;
  meeting.speed = 0;
  const range = (travelOf(from, rigid.lever) + ONCOMING_SPEED) * step;
  const count = listNeighbours(rigid, range, except, !except && !placed);
  for (let i = 0; i < count; i++) {
    const known = neighbours[i].distance <= TOUCH && !placed;
    if (!known || !except) approach(rigid, neighbours[i], known);
  }
  return meeting.speed > 0;
}

/** Slows a free body for the step in which it meets something. `placed`: the engine has yet to see where it is. */
export function meetInFlight(rigid: Rigid, from: Motion, placed: boolean): void {
  const { space, body } = rigid;
  const { step } = space.clock;
  if (!(travelOf(from, rigid.lever) * step > rigid.stride / 2) || !space.physics.isDynamic(body)) return;
  const foresight = space.physics.getForesight();
  if (foresight === Infinity || findLoan(space, body) || !findMeeting(rigid, from, undefined, placed)) return;
  if (!placed && meeting.gap < foresight) return;
  scaleTwist(relative, twistBetween(relative, from.pose, meeting.pose, rigid.centerOfMass), 1 / step);
  vec3.subtract(relative.linear, relative.linear, meeting.relative.linear);
  vec3.subtract(relative.angular, relative.angular, meeting.relative.angular);
  lend(space, body, relative);
}

/** Has a driven body carry along the loose thing that it meets, to the end of the step. Returns the closing speed. */
export function meetInHand(rigid: Rigid, from: Motion, firm: Obstacles): number {
  const { space } = rigid;
  const { step } = space.clock;
  if (!findMeeting(rigid, from, firm, false) || findLoan(space, meeting.other)) return 0;
  if (meeting.gap < space.physics.getForesight()) return meeting.speed;
  const { center, linear } = readMotion(motion, space.physics, meeting.other);
  applyTwist(pose, from.pose, from, rigid.centerOfMass, step);
  vec3.subtract(vector, fromLocal(vector, pose, toLocal(vector, meeting.pose, center)), center);
  vec3.subtract(relative.linear, vec3.scale(vector, vector, 1 / step), linear);
  vec3.zero(relative.angular);
  lend(space, meeting.other, relative);
  return meeting.speed;
}
