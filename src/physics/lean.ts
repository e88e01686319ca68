import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal } from '../math/pose.js';
import type { Drive } from './drive.js';
import { type Motion, velocityAt } from './motion.js';
import { type Plane, planes } from './planes.js';
import { push } from './push.js';
import { findDrive, type Space } from './space.js';

// Per second: how fast something leant on is asked to make room for the hand.
const LEAN_RATE = 15;

const vector = createVec3();
const wanted = createVec3();
const direction = createVec3();

/** How fast a motion runs into the things that stopped the latest slide. */
export function closingSpeed(motion: Motion): number {
  let speed = 0;
  for (let i = 0; i < planes.count; i++) {
    const { push, point, normal } = planes.list[i];
    if (push) speed = Math.max(speed, -vec3.dot(velocityAt(vector, motion, point), normal));
  }
  return speed;
}

const isMovable = (space: Space, { push, other }: Plane): boolean =>
  push > 0 && !space.scenery.stops(other) && !findDrive(space, other);

/** Pushes those of them that can move. */
export function lean(drive: Drive): void {
  const { space } = drive.rigid;
  const { physics, clock } = space;
  let movable = 0;
  for (let i = 0; i < planes.count; i++) {
    if (isMovable(space, planes.list[i])) movable += planes.list[i].push;
  }
  drive.jammed &&= movable > 0;
  for (let i = 0; i < planes.count; i++) {
    const { other, point, local, normal, push: part } = planes.list[i];
    if (!isMovable(space, planes.list[i])) continue;
    vec3.negate(direction, normal);
    fromLocal(wanted, drive.aim, local);
    const pace = vec3.dot(vec3.subtract(vector, wanted, fromLocal(vector, drive.lastAim, local)), direction);
    const depth = vec3.dot(vec3.subtract(vector, wanted, point), direction);
    const most = (drive.breakForce * clock.step * part) / movable;
    push(physics, other, point, direction, pace / clock.step + LEAN_RATE * depth, most);
  }
}
