import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, type Vec3, ZERO } from '../math/pose.js';
import type { StepClock } from './clock.js';
import type { Drive } from './drive.js';
import { closingSpeed, lean } from './lean.js';
import { meetInHand } from './meet.js';
import { applyTwist, createTwist, scaleTwist, twistBetween } from './motion.js';
import { planes } from './planes.js';
import { slide } from './slide.js';

// What an arm can do in free air, in newtons. A grip stronger than the default brings a stronger arm.
const STRENGTH = 600;
const STRENGTH_PER_BREAK_FORCE = 4;
// Turns a force into the torque that goes with it, and an angle into a stretch.
const WRIST = 0.25;
// Engines keep a body out of a wall only up to about this acceleration.
const RESISTED_ACCELERATION = 100;
// Just inside what Rapier lets a body turn in one step.
const MOST_TURN = 0.75;
const BOUNCING_SPEED = 0.5;
// In steps of free fall: how far the heaviest loose load, being lifted, pushes a body down in one step.
const MOST_SAG = 5;
/** A step that changes a driven body's velocity by more m/s than this has brought it against something. */
export const UPSET = 0.02;

// A body that has fallen behind must not come back as a bullet, nor any pass the engines' own speed limits.
const moving = { acceleration: 0.5, catchUp: 8, fastest: 150 };
const turning = { acceleration: 0.5, catchUp: 90, fastest: 0.5 };
const goal = createPose();
const command = createTwist();
const error = createTwist();
const vector = createVec3();

/** Notices what only the engine knows of: a jam of loose things, or a surface that queries do not see. */
function compareWithExpected(drive: Drive): void {
  const { motion, expected, rigid } = drive;
  const upset = vec3.distance(motion.linear, expected.velocity);
  const missed = vec3.distance(motion.center, expected.center);
  const { step } = rigid.space.clock;
  vec3.subtract(vector, motion.center, fromLocal(vector, drive.lastAim, rigid.centerOfMass));
  // A load that rests on the body makes it sag in every step, and is no jam.
  const gravity = vec3.length(drive.gravity);
  const sag = Math.min(vec3.dot(vector, drive.gravity) / gravity, MOST_SAG * gravity * step * step);
  const behind = vec3.length(vector) - (sag > 0 ? 2 * sag : 0);
  const heldBack = expected.known && missed > UPSET * step;
  drive.stalled = heldBack && upset < 1e-4 ? drive.stalled + 1 : 0;
  drive.resisted = heldBack && upset > UPSET && behind > 0.004 ? drive.resisted + 1 : 0;
  drive.jammed ||= drive.resisted > 1;
}

/**
 * Adds to the velocity `out` what makes up for `behind`, no faster than could be braked again, and keeps the change
 * from `now` within the limits, part of which goes to bearing `gravity`. Says whether any limit applied.
 */
function chase(out: Vec3, behind: Vec3, now: Vec3, gravity: Vec3, { step }: StepClock, limits: typeof moving): boolean {
  const { acceleration, catchUp, fastest } = limits;
  // Written out, since a fraction passed to a function that is not inlined becomes garbage.
  const distance = vec3.length(behind);
  const share = Math.min(1, (Math.min(catchUp, Math.sqrt(acceleration * distance)) * step) / distance || 1);
  for (let i = 0; i < 3; i++) {
    vector[i] = now[i] + gravity[i] * step;
    out[i] += (behind[i] * share) / step - vector[i];
  }
  const strength = Math.min(1, (acceleration * step) / vec3.length(out));
  for (let i = 0; i < 3; i++) out[i] = out[i] * strength + vector[i];
  const pace = Math.min(1, fastest / vec3.length(out));
  for (let i = 0; i < 3; i++) out[i] *= pace;
  return share * strength * pace < 1;
}

/** Sets `command` to the velocity toward the goal that the arm can manage. Says whether that falls short. */
function findCommand(drive: Drive, blocked: boolean): boolean {
  const { rigid, motion, aim, lastAim, mass, breakForce } = drive;
  const { clock } = rigid.space;
  const resisted = drive.resisted > 1;
  scaleTwist(command, twistBetween(command, lastAim, aim, rigid.centerOfMass), blocked ? 0 : 1 / clock.step);
  twistBetween(error, motion.pose, blocked ? goal : lastAim, rigid.centerOfMass);
  moving.acceleration = resisted
    ? Math.min(breakForce / mass, RESISTED_ACCELERATION)
    : Math.max(STRENGTH, STRENGTH_PER_BREAK_FORCE * breakForce) / mass;
  // As for a rod that reaches this far each way.
  const radius = Math.max(rigid.solid.radius, rigid.stride);
  turning.acceleration = (3 * moving.acceleration * Math.min(WRIST, radius)) / radius ** 2;
  turning.fastest = Math.min(turning.catchUp, MOST_TURN / clock.step);
  const slow = chase(command.linear, error.linear, motion.linear, resisted ? ZERO : drive.gravity, clock, moving);
  return chase(command.angular, error.angular, motion.angular, ZERO, clock, turning) || slow;
}

/** Gives a free body the velocity that takes it toward the hand in the coming step, but never into anything firm. */
export function carry(drive: Drive): void {
  const { rigid, motion, aim, grip, expected } = drive;
  const { physics, clock } = rigid.space;
  const center = rigid.centerOfMass;
  compareWithExpected(drive);
  drive.nearLoose = false;
  const blocked = slide(copyPose(goal, aim), motion.pose, rigid, grip, drive);
  // A body that cannot reach the goal in this step takes another way, which has to be clear too.
  const stopped = findCommand(drive, blocked)
    ? slide(applyTwist(goal, motion.pose, command, center, clock.step), motion.pose, rigid, grip, drive)
    : blocked;
  if (!stopped) planes.count = 0;
  drive.pressed = stopped || (drive.pressed && blocked);
  twistBetween(error, drive.resisted > 1 ? motion.pose : drive.pressed ? goal : aim, aim, grip);
  drive.stretch = Math.sqrt(vec3.squaredLength(error.linear) + WRIST ** 2 * vec3.squaredLength(error.angular));

  const arriving = closingSpeed(motion);
  lean(drive);
  scaleTwist(motion, twistBetween(command, motion.pose, goal, center), 1 / clock.step);
  const impact = Math.max(arriving, closingSpeed(motion));
  const batted = drive.nearLoose ? meetInHand(rigid, motion, drive) : 0;
  if (batted) drive.battedAt = clock.time;
  if (impact || batted) drive.hit(Math.max(impact, batted));
  // An engine would bounce a body that it saw arriving fast, or take a tight turn along a surface for a collision.
  const turnsHard = drive.pressed && vec3.length(command.angular) * rigid.lever > rigid.stride;
  if ((impact > BOUNCING_SPEED || turnsHard) && !batted) {
    physics.setPose(rigid.body, goal);
    scaleTwist(motion, motion, 0);
  }
  physics.setVelocity(rigid.body, motion.linear, motion.angular);
  fromLocal(expected.center, goal, center);
  expected.known = true;
}
