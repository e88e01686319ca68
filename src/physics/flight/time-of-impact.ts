import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import { ContactList, TOUCH_DISTANCE } from '../sweep/contact-list.js';
import type { ObstacleFilter } from '../sweep/sweep.js';
import type { SweptBody } from '../sweep/swept-body.js';
import {
  applyTwist,
  type Body,
  createMotion,
  createTwist,
  type Motion,
  readMotion,
  scaleTwist,
  type Twist,
  travelOf,
  velocityAt,
} from '../world/motion.js';

/** A body's first impact in the coming step. */
export interface Impact {
  other: Body | undefined;
  /** How far apart the two start. Infinity if they already touch somewhere else. */
  gap: number;
  /** Seconds into the step. */
  time: number;
  /** The closing speed. */
  speed: number;
  /** Where the body would be at that time, had the other stood still. */
  readonly pose: Pose;
  /** The body's velocity as the other sees it. */
  readonly relative: Twist;
  /** The other's velocity. */
  readonly otherVelocity: Vec3;
}

/** Where to look for an impact. */
export interface Search {
  /** Which neighbours the body may hit. */
  counts: ObstacleFilter;
  /** The fastest that it can be closing in on any of those. */
  speed: number;
  /** Whether a hand drives it. Otherwise the surfaces that it touches turn its course. */
  driven: boolean;
  /** Whether the engine has no contacts yet for where the body is. */
  teleported: boolean;
}

interface Neighbour {
  body: Body | undefined;
  distance: number;
  readonly velocity: Vec3;
}

const MAX_ITERATIONS = 24;
// In radians a second. A neighbour that turns more slowly has much the same velocity all over.
const NEGLIGIBLE_SPIN = 0.01;

const neighbours: Neighbour[] = [];
const nearby = new ContactList();
const course = createMotion();
const relative = createTwist();
const motion = createMotion();
const pose = createPose();
const vector = createVec3();

export const createImpact = (): Impact => ({
  other: undefined,
  gap: 0,
  time: 0,
  speed: 0,
  pose: createPose(),
  relative: createTwist(),
  otherVelocity: createVec3(),
});

/** Whether a step at this speed could take the body too deep into a surface for the engine to push it back out. */
export const canTunnel = (swept: SweptBody, speed: number): boolean =>
  speed * swept.context.clock.step > swept.innerRadius / 2;

/** Whether a neighbour keeps pace with the body, so that its distance need not be measured. */
function travelsAlong(swept: SweptBody, other: Body | undefined): boolean {
  if (other === undefined) return false;
  swept.context.physics.getVelocity(motion.linear, motion.angular, other);
  const speed = vec3.distance(course.linear, motion.linear) + swept.turnRadius * vec3.length(course.angular);
  return !canTunnel(swept, speed) && vec3.length(motion.angular) < NEGLIGIBLE_SPIN;
}

/** Lists the bodies in range, once each. Turns a free body's course along those that it already touches. */
function listNeighbours(swept: SweptBody, { counts, speed, driven, teleported }: Search): number {
  const deflect = !driven && !teleported;
  const isThreat: ObstacleFilter = (other) => counts(other) && !travelsAlong(swept, other);
  const range = speed * swept.context.clock.step + TOUCH_DISTANCE;
  const { contacts, count: contactCount } = swept.findContacts(nearby, course.pose, range, isThreat);
  let count = 0;
  for (let i = contactCount; i--; ) {
    const { other, distance, point, normal } = contacts[i];
    if (swept.passesThrough(other) || !counts(other)) continue;
    if (other === undefined) vec3.zero(vector);
    else velocityAt(vector, readMotion(motion, swept.context.physics, other), point);
    const closing = vec3.dot(vector, normal) - vec3.dot(course.linear, normal);
    if (deflect && distance <= TOUCH_DISTANCE && closing > 0) {
      vec3.scaleAndAdd(course.linear, course.linear, normal, closing);
    }
    let at = 0;
    while (at < count && neighbours[at].body !== other) at++;
    neighbours[at] ??= { body: other, distance, velocity: createVec3() };
    if (at === count) count++;
    else if (neighbours[at].distance < distance) continue;
    neighbours[at].body = other;
    neighbours[at].distance = distance;
    vec3.copy(neighbours[at].velocity, vector);
  }
  return count;
}

/** Advances along the course as one neighbour sees it, and replaces `out` with an impact that comes sooner. */
function advanceToward(
  out: Impact,
  swept: SweptBody,
  { body, distance, velocity }: Neighbour,
  touching: boolean,
  endGap: number,
): void {
  const { innerRadius, centerOfMass } = swept;
  // Where the engine has a contact already, only sliding into another part of the same neighbour is a new impact.
  // Otherwise a step that ends with the two just touching has one, as the next step will take them to touch already.
  const allowed = distance > TOUCH_DISTANCE ? TOUCH_DISTANCE : Math.min(0, distance) - (touching ? innerRadius / 4 : 0);
  vec3.subtract(relative.linear, course.linear, velocity);
  vec3.scale(relative.angular, course.angular, touching ? 0 : 1);
  const rate = travelOf(relative, swept.turnRadius);
  if (rate * swept.context.clock.step < Math.max(innerRadius / 2, distance - TOUCH_DISTANCE)) return;
  const isThisOne: ObstacleFilter = (other) => other === body;
  let gap = distance;
  for (let time = 0, iteration = 0; time < out.time && iteration < MAX_ITERATIONS; iteration++) {
    const before = time;
    time = Math.min(out.time, time + (Math.max(0, gap) + innerRadius / 2) / rate);
    gap = rate * (out.time - time) + TOUCH_DISTANCE;
    applyTwist(pose, course.pose, relative, centerOfMass, time);
    const { contacts, count } = swept.findContacts(nearby, pose, gap, isThisOne);
    let nearest = -1;
    for (let i = count; i--; ) {
      if (contacts[i].other !== body || contacts[i].distance >= gap) continue;
      gap = contacts[i].distance;
      nearest = i;
    }
    if (gap >= allowed) continue;
    const { point, normal } = contacts[nearest];
    vec3.scaleAndAdd(vector, course.center, relative.linear, time);
    vec3.cross(vector, relative.angular, vec3.subtract(vector, point, vector));
    const speed = -vec3.dot(vec3.add(vector, vector, relative.linear), normal);
    if (speed <= 0) continue;
    // Back to the first touch, and then out by whatever depth the curve of the surfaces leaves.
    const back = Math.min(time - before, Math.max(0, -gap) / speed);
    applyTwist(out.pose, course.pose, relative, centerOfMass, time - back);
    vec3.scaleAndAdd(out.pose.position, out.pose.position, normal, endGap - gap - back * speed);
    scaleTwist(out.relative, relative, 1);
    vec3.copy(out.otherVelocity, velocity);
    out.other = body;
    out.time = time - back;
    out.speed = speed;
    out.gap = touching ? Number.POSITIVE_INFINITY : distance;
    return;
  }
}

/**
 * Finds the first impact of a body that moves as `from` says for one step, by conservative advancement against each
 * neighbour. Returns `out`, or undefined if there is none.
 */
export function findFirstImpact(out: Impact, swept: SweptBody, from: Motion, search: Search): Impact | undefined {
  const { step } = swept.context.clock;
  copyPose(course.pose, from.pose);
  vec3.copy(course.center, from.center);
  scaleTwist(course, from, 1);
  out.time = step;
  out.speed = 0;
  const count = listNeighbours(swept, search);
  const foresight = swept.context.physics.getForesight();
  for (let i = 0; i < count; i++) {
    const touching = neighbours[i].distance <= TOUCH_DISTANCE && !search.teleported;
    // Once Rapier has found two bodies out of its range, it looks again only when they have moved by that whole range.
    const endsInside = !search.driven && neighbours[i].distance < foresight + 2 * TOUCH_DISTANCE;
    const endGap = (endsInside ? -TOUCH_DISTANCE : TOUCH_DISTANCE) / 2;
    if (!touching || !search.driven) advanceToward(out, swept, neighbours[i], touching, endGap);
  }
  return out.speed > 0 ? out : undefined;
}
