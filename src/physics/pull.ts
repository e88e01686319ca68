import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, turnBetween, type Vec3 } from '../math/pose.js';
import { outwardAt } from '../shape/outward.js';
import type { Solid } from '../shape/shape.js';
import type { Drive } from './drive.js';
import { velocityAt } from './motion.js';
import { push } from './push.js';

// Per second. Faster would make a body ring, since its joint takes up part of every pull.
const CLOSING_RATE = 20;
const CLOSING_SPEED = 2;
// Anything smaller, such as a knob, is also turned by the wrist.
const KNOB_RADIUS = 0.1;

const hand = createVec3();
const point = createVec3();
const gap = createVec3();
const change = createVec3();
const vector = createVec3();

/** The point just under the surface nearest to `grip`. A pull from outside a thin rod would mostly spin it. */
function findAnchor(out: Vec3, solid: Solid, grip: Vec3, depth: number): Vec3 {
  vec3.scaleAndAdd(out, grip, outwardAt(vector, solid, grip), -Math.max(0, solid.distance(grip) + depth));
  return out;
}

/**
 * Pulls a jointed body by the place where it is held, and leaves the rest to its joint: a door turns although the
 * wrist does not.
 */
export function pull(drive: Drive): void {
  const { rigid, motion, aim, lastAim, grip } = drive;
  const { body, solid } = rigid;
  const { physics, clock } = rigid.space;
  fromLocal(hand, aim, grip);
  vec3.subtract(gap, fromLocal(vector, lastAim, grip), fromLocal(point, motion.pose, grip));
  drive.stretch = vec3.length(gap);

  if (solid.radius < KNOB_RADIUS) {
    turnBetween(change, motion.pose.orientation, aim.orientation);
    vec3.lerp(motion.angular, motion.angular, vec3.scale(change, change, CLOSING_RATE), 0.7);
    physics.setVelocity(body, motion.linear, motion.angular);
  }
  vec3.scale(change, vec3.subtract(change, hand, fromLocal(vector, lastAim, grip)), 1 / clock.step);
  vec3.scale(gap, gap, Math.min(CLOSING_RATE, 0.5 / clock.step, CLOSING_SPEED / drive.stretch));
  vec3.subtract(change, vec3.add(change, change, gap), velocityAt(vector, motion, point));
  const lacking = vec3.length(change);
  fromLocal(point, motion.pose, findAnchor(point, solid, grip, rigid.stride));
  velocityAt(gap, motion, point);
  // Axis by axis, since the edge of a door is far easier to move one way than another.
  for (let axis = 0; axis < 3; axis++) {
    vec3.zero(vector)[axis] = 1;
    const part = vec3.dot(vec3.transformQuat(vector, vector, motion.pose.orientation), change);
    vec3.scale(vector, vector, Math.sign(part));
    const most = (drive.breakForce * clock.step * Math.abs(part)) / lacking;
    if (part) push(physics, body, point, vector, vec3.dot(gap, vector) + Math.abs(part), most);
  }
  drive.expected.known = false;
}
