import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, toLocal } from '../../math/pose.js';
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

const pose = createPose();
const start = createPose();
const twist = createTwist();
const wall = createMotion();
const vector = createVec3();
const nearby = new ContactList();

/** Whether it is so much longer than thick that a turn alone can take a part of it through a wall. */
export const isSlender = (swept: SweptBody): boolean =>
  swept.turnRadius > 2 * Math.max(swept.innerRadius, swept.solid.depth);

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
 * A rod that hits end first is set spinning within the step, and its other end may go into the wall before any engine
 * sees it coming. This takes a body that has just spun from `before`, where it had `speedBefore`, back out of the walls
 * around it, and updates `motion`.
 */
export function undoTumble(swept: SweptBody, motion: Motion, before: Pose, speedBefore: number): void {
  const { body, centerOfMass, turnRadius, innerRadius, context } = swept;
  const { physics, clock } = context;
  twistBetween(twist, before, motion.pose, centerOfMass);
  if (!(vec3.length(twist.angular) * turnRadius > 2 * innerRadius)) return;
  const travel = travelOf(twist, turnRadius);
  const speed = Math.max(speedBefore, travelOf(motion, turnRadius));
  if (travel > PLAUSIBLE_STEPS * speed * clock.step + PLAUSIBLE_SLACK || !physics.isDynamic(body)) return;
  const range = travel + MAX_APPROACH_SPEED * clock.step;
  const { contacts, count } = swept.findContacts(nearby, motion.pose, range, (other) => isWall(swept, other));
  for (let i = 0; i < count; i++) {
    const { other } = contacts[i];
    const isFirst = contacts.findIndex((contact) => contact.other === other) === i;
    if (isFirst && isWall(swept, other)) takeOutOf(other, swept, motion, before);
  }
}
