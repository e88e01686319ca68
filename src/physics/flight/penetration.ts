import { vec3 } from 'gl-matrix';
import {
  copyPose,
  createPose,
  createVec3,
  fromLocal,
  type Pose,
  toLocal,
  turnBetween,
  type Vec3,
} from '../../math/pose.js';
import type { StepHistory } from '../drawing/step-history.js';
import { ContactList } from '../sweep/contact-list.js';
import { MAX_APPROACH_SPEED, Sweep } from '../sweep/sweep.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { pushToSpeed } from '../world/impulse.js';
import {
  applyTwist,
  type Body,
  createMotion,
  createTwist,
  type Motion,
  readMotion,
  travelOf,
  twistBetween,
  velocityAt,
} from '../world/motion.js';
import { isWall } from './walls.js';

// A body that went farther than this many steps of its velocity, plus this many metres, was moved by the app.
const PLAUSIBLE_STEPS = 3;
const PLAUSIBLE_SLACK = 0.1;
// Half of a thickness, in metres.
const THIN_DEPTH = 0.012;

const pose = createPose();
const start = createPose();
const twist = createTwist();
const wall = createMotion();
const vector = createVec3();
const ahead = createVec3();
const nearby = new ContactList();

/** Whether it is so much longer than thick that a turn alone can take a part of it through a wall. */
export const isSlender = (swept: SweptBody): boolean =>
  swept.turnRadius > 2 * Math.max(swept.innerRadius, swept.solid.depth);

/** Whether it is so thin that an engine may let it sink through a triangle, even from rest. */
export const isThin = (swept: SweptBody): boolean => swept.solid.depth < THIN_DEPTH;

/**
 * A rod that hits end first is set spinning within the step, and its other end may go into the wall before any engine
 * sees it coming. This says whether a body has turned far enough for that since `before`.
 */
export const hasTumbled = (swept: SweptBody, motion: Motion, before: Pose): boolean =>
  vec3.length(turnBetween(vector, before.orientation, motion.pose.orientation)) * swept.turnRadius >
  2 * swept.innerRadius;

/** Whether its centre has reached scenery since `before`, as seen from a wall that moves at `wallVelocity`. */
export function hasCrossed(swept: SweptBody, motion: Motion, before: StepHistory, wallVelocity: Vec3): boolean {
  const { context } = swept;
  vec3.scaleAndAdd(vector, fromLocal(vector, before.pose, swept.centerOfMass), wallVelocity, context.clock.step);
  const distance = vec3.distance(vector, motion.center);
  const speed = Math.max(vec3.length(wallVelocity) + before.speed, vec3.distance(motion.linear, wallVelocity));
  // The app may have put it just beyond a wall on purpose.
  if (!(distance > 0) || distance > PLAUSIBLE_STEPS * speed * context.clock.step + swept.innerRadius) return false;
  // A little farther, to catch a body that sinks slowly while it is still plain which way is out.
  vec3.lerp(ahead, vector, motion.center, 1 + swept.solid.depth / 2 / distance);
  return context.physics.hitsBetween(vector, ahead, (other) => context.isScenery(other));
}

/** Goes over the last step again as one wall saw it, and takes the body back to where that should have stopped it. */
function takeOutOf(other: Body | undefined, swept: SweptBody, motion: Motion, before: Pose): void {
  const { body, centerOfMass, turnRadius, innerRadius } = swept;
  const { physics, clock } = swept.context;
  copyPose(start, before);
  if (other !== undefined) {
    vec3.scaleAndAdd(vector, readMotion(wall, physics, other).center, wall.linear, -clock.step);
    applyTwist(start, before, wall, toLocal(vector, before, vector), clock.step);
  }
  const sweep = new Sweep(swept, (candidate) => candidate === other);
  if (!sweep.run(copyPose(pose, motion.pose), start, centerOfMass)) return;
  if (travelOf(twistBetween(twist, pose, motion.pose, centerOfMass), turnRadius) < innerRadius / 2) return;
  physics.setPose(body, pose);
  for (let i = 0; i < sweep.planes.count; i++) {
    const { reaction, point, normal } = sweep.planes.list[i];
    const speed = other === undefined ? 0 : vec3.dot(velocityAt(vector, wall, point), normal);
    if (reaction) pushToSpeed(physics, body, point, normal, speed, Number.POSITIVE_INFINITY);
  }
  readMotion(motion, physics, body);
}

/**
 * Takes a body that has just come from `before`, where it had `speedBefore`, back out of any wall that it has entered
 * on the way, and updates `motion`.
 */
export function undoPenetration(swept: SweptBody, motion: Motion, before: Pose, speedBefore: number): void {
  const { body, centerOfMass, turnRadius, context } = swept;
  const { physics, clock } = context;
  const travel = travelOf(twistBetween(twist, before, motion.pose, centerOfMass), turnRadius);
  const speed = Math.max(speedBefore, travelOf(motion, turnRadius));
  const plausible = PLAUSIBLE_STEPS * speed * clock.step + PLAUSIBLE_SLACK;
  if (travel > plausible || !physics.isDynamic(body)) return;
  const range = travel + MAX_APPROACH_SPEED * clock.step;
  const { contacts, count } = swept.findContacts(nearby, motion.pose, range, (other) => isWall(swept, other));
  for (let i = 0; i < count; i++) {
    const { other } = contacts[i];
    const isFirst = contacts.findIndex((contact) => contact.other === other) === i;
    if (isFirst && isWall(swept, other)) takeOutOf(other, swept, motion, before);
  }
}
