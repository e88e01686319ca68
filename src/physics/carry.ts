import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, type Vec3 } from '../math/pose.js';
import type { Drive } from './drive.js';
import { closingSpeed, lean } from './lean.js';
import { meetInHand } from './meet.js';
import { applyTwist, createTwist, limit, scaleTwist, twistBetween, ZERO } from './motion.js';
import { planes } from './planes.js';
import { slide } from './slide.js';

// What an arm can do in free air, in newtons. A grip stronger than the default brings a stronger arm.
const STRENGTH = 600;
const STRENGTH_PER_BREAK_FORCE = 4;
// Turns a force into the torque that goes with it, and an angle into a stretch.
const WRIST = 0.25;
// Engines keep a body out of a wall only up to about this acceleration.
const RESISTED_ACCELERATION = 100;
// A body that has fallen behind must not come back as a bullet.
const CATCH_UP_SPEED = 8;
// Just inside the engines' own limits.
const FASTEST = 150;
const FASTEST_SPIN = 90;
const MOST_TURN = 0.75;
const BOUNCING_SPEED = 0.5;
/** A step that changes a driven body's velocity by more m/s than this has brought it against something. */
export const UPSET = 0.02;

const goal = createPose();
const command = createTwist();
const error = createTwist();
const vector = createVec3();

/** Notices what only the engine knows of: a jam of loose things, or a surface that queries do not see. */
function compareWithExpected(drive: Drive): void {
  const { motion, expected, rigid } = drive;
  const upset = vec3.distance(motion.linear, expected.velocity);
  const missed = vec3.distance(motion.center, expected.center);
  const behind = vec3.distance(motion.center, fromLocal(vector, drive.lastAim, rigid.centerOfMass));
  const heldBack = expected.known && missed > UPSET * rigid.space.clock.step;
  drive.stalled = heldBack && upset < 1e-4 ? drive.stalled + 1 : 0;
  drive.resisted = heldBack && upset > UPSET && behind > 0.004 ? drive.resisted + 1 : 0;
  drive.jammed ||= drive.resisted > 1;
}

/**
 * Adds to the velocity `out` what makes up for `behind`, no faster than could be braked again, and keeps the change
 * from `now` within `acceleration`, part of which goes to bearing `gravity`. Says whether any limit applied.
 */
function chase(
  out: Vec3,
  behind: Vec3,
  now: Vec3,
  gravity: Vec3,
  acceleration: number,
  fastest: number,
  step: number,
): boolean {
  vec3.scale(behind, behind, 1 / step);
  const slowed = limit(behind, Math.min(fastest, Math.sqrt(acceleration * vec3.length(behind) * step)));
  vec3.scaleAndAdd(vector, now, gravity, step);
  const weak = limit(vec3.subtract(out, vec3.add(out, out, behind), vector) as Vec3, acceleration * step);
  vec3.add(out, out, vector);
  return slowed || weak;
}

/**
 * Gives a free body the velocity that takes it toward the hand in the coming step, but never into anything firm.
 * Returns how far, in metres, something keeps it from the hand.
 */
export function carry(drive: Drive): number {
  const { rigid, motion, aim, lastAim, grip, mass, expected } = drive;
  const { physics, clock } = rigid.space;
  const { step } = clock;
  const center = rigid.centerOfMass;
  compareWithExpected(drive);

  const blocked = slide(copyPose(goal, aim), motion.pose, rigid, grip, drive);
  const resisted = drive.resisted > 1;
  scaleTwist(command, twistBetween(command, lastAim, aim, center), blocked ? 0 : 1 / step);
  twistBetween(error, motion.pose, blocked ? goal : lastAim, center);
  const force = resisted
    ? Math.min(drive.breakForce, RESISTED_ACCELERATION * mass)
    : Math.max(STRENGTH, STRENGTH_PER_BREAK_FORCE * drive.breakForce);
  const turning = (force * Math.min(WRIST, rigid.solid.radius)) / ((mass * rigid.solid.radius ** 2) / 3);
  const gravity = resisted ? ZERO : drive.gravity;
  let limited = chase(command.linear, error.linear, motion.linear, gravity, force / mass, CATCH_UP_SPEED, step);
  limited = chase(command.angular, error.angular, motion.angular, ZERO, turning, FASTEST_SPIN, step) || limited;
  limited = limit(command.linear, FASTEST) || limited;
  limited = limit(command.angular, Math.min(FASTEST_SPIN, MOST_TURN / step)) || limited;

  // A body that cannot reach the goal in this step takes another way, which has to be clear too.
  if (limited) applyTwist(goal, motion.pose, command, center, step);
  const stopped = limited ? slide(goal, motion.pose, rigid, grip, drive) : blocked;
  if (!stopped) planes.count = 0;
  drive.pressed = stopped || (drive.pressed && blocked);
  const arriving = closingSpeed(motion);
  lean(drive);
  scaleTwist(motion, twistBetween(command, motion.pose, goal, center), 1 / step);
  const impact = Math.max(arriving, closingSpeed(motion));
  const batted = meetInHand(rigid, motion, drive);
  if (batted) drive.battedAt = clock.time;
  drive.hit(Math.max(impact, batted));
  // An engine would bounce a body that it saw arriving fast, or take a tight turn along a surface for a collision.
  const turnsHard = drive.pressed && vec3.length(command.angular) * rigid.lever > rigid.stride;
  if ((impact > BOUNCING_SPEED || turnsHard) && !batted) {
    physics.setPose(rigid.body, goal);
    scaleTwist(motion, motion, 0);
  }
  physics.setVelocity(rigid.body, motion.linear, motion.angular);
  fromLocal(expected.center, goal, center);
  expected.known = true;

  if (!drive.pressed && !resisted) return 0;
  twistBetween(error, resisted ? motion.pose : goal, aim, grip);
  return Math.sqrt(vec3.squaredLength(error.linear) + WRIST ** 2 * vec3.squaredLength(error.angular));
}
