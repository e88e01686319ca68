import { vec3 } from 'gl-matrix';
import { composePoses, copyPose, createPose, createVec3, relativePose } from '../math/pose.js';
import { passesThrough } from './exclusion.js';
import { applyTwist, createMotion, createTwist, type Motion, readMotion, travelOf, velocityAt } from './motion.js';
import { type Obstacles, ONCOMING_SPEED } from './slide.js';
import { type Body, found, type Rigid, TOUCH } from './space.js';

const MOST_STRIDES = 24;

/** The first meeting of the coming step. `pose` is where the body would then be, had the other stood still. */
const meeting = { other: undefined as Body, time: 0.5, speed: 0.5, pose: createPose() };

const neighbours: { body: Body; distance: number; velocity: [number, number, number] }[] = [];
const course = createMotion();
const relative = createTwist();
const neighbour = createMotion();
const pose = createPose();
const vector = createVec3();

/** Lists the bodies in range once each, and turns the course along those that it already touches. */
function listNeighbours(rigid: Rigid, range: number, except: Obstacles | undefined): number {
  let count = 0;
  for (let i = rigid.probe(course.pose, range); i--; ) {
    const { other, distance, point, normal } = found.contacts[i];
    if (passesThrough(rigid, other) || except?.stops(other)) continue;
    let at = 0;
    while (at < count && neighbours[at].body !== other) at++;
    neighbours[at] ??= { body: other, distance: 0.5, velocity: createVec3() };
    const entry = neighbours[at];
    if (at === count) count++;
    else if (entry.distance < distance) continue;
    entry.body = other;
    entry.distance = distance;
    if (other === undefined) vec3.zero(entry.velocity);
    else velocityAt(entry.velocity, readMotion(neighbour, rigid.space.physics, other), point);
    if (except || distance > TOUCH) continue;
    const closing = vec3.dot(vec3.subtract(vector, entry.velocity, course.linear), normal);
    if (closing > 0) vec3.scaleAndAdd(course.linear, course.linear, normal, closing);
  }
  return count;
}

/** Walks the course as one neighbour sees it, and notes a meeting that comes sooner than any known. */
function approach(rigid: Rigid, { body, distance, velocity }: (typeof neighbours)[number]): void {
  const touching = distance <= TOUCH;
  // The engine knows of a touch already. Only sliding into another part of the same neighbour is news.
  const allowed = touching ? distance - rigid.stride / 4 : 0;
  vec3.subtract(relative.linear, course.linear, velocity);
  vec3.scale(relative.angular, course.angular, touching ? 0 : 1);
  const rate = travelOf(relative, rigid.lever);
  if (rate * rigid.space.clock.step < Math.max(rigid.stride, distance)) return;
  let gap = distance;
  for (let time = 0, strides = 0; time < meeting.time && strides < MOST_STRIDES; strides++) {
    const before = time;
    time = Math.min(meeting.time, time + (Math.max(0, gap) + rigid.stride * 0.75) / rate);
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
    if (speed <= 0) return;
    // Back to the first touch, and then out by whatever depth the curve of the surfaces leaves.
    const back = Math.min(time - before, -gap / speed);
    applyTwist(meeting.pose, course.pose, relative, rigid.centerOfMass, time - back);
    vec3.scaleAndAdd(meeting.pose.position, meeting.pose.position, normal, -gap - back * speed - TOUCH / 2);
    meeting.other = body;
    meeting.time = time - back;
    meeting.speed = speed;
    return;
  }
}

function findMeeting(rigid: Rigid, motion: Motion, except?: Obstacles): boolean {
  const { step } = rigid.space.clock;
  copyPose(course.pose, motion.pose);
  vec3.copy(course.center, motion.center);
  vec3.copy(course.linear, motion.linear);
  vec3.copy(course.angular, motion.angular);
  meeting.time = step;
  meeting.speed = 0;
  const count = listNeighbours(rigid, (travelOf(motion, rigid.lever) + ONCOMING_SPEED) * step, except);
  for (let i = 0; i < count; i++) if (!except || neighbours[i].distance > TOUCH) approach(rigid, neighbours[i]);
  return meeting.speed > 0;
}

/**
 * An engine that looks only at the start of a step lets a fast body jump over a thin one. So a body that would meet
 * something during the step starts it touching that thing, and the engine works out the bounce as usual.
 */
export function meetInFlight(rigid: Rigid, motion: Motion): void {
  const { physics, clock } = rigid.space;
  if (travelOf(motion, rigid.lever) * clock.step < rigid.stride || !physics.isDynamic(rigid.body)) return;
  // Twice, for the wall that stands just past the place where it meets the floor.
  for (let i = 0; i < 2 && findMeeting(rigid, motion); i++) {
    physics.setPose(rigid.body, meeting.pose);
    readMotion(motion, physics, rigid.body);
  }
}

/** The same for a driven body and the loose things that it bats, which are the ones moved. Returns the closing speed. */
export function meetInHand(rigid: Rigid, motion: Motion, firm: Obstacles): number {
  const { physics } = rigid.space;
  if (!findMeeting(rigid, motion, firm)) return 0;
  physics.getPose(pose, meeting.other);
  physics.setPose(meeting.other, composePoses(pose, motion.pose, relativePose(pose, meeting.pose, pose)));
  return meeting.speed;
}
