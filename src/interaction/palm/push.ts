import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3, ZERO } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import { isFlying, isFree } from '../targeting/availability.js';
import type { World } from '../world.js';

// Lengths are in the player's metres.
const TOUCH_DISTANCE = 0.03;
const PARTED_DISTANCE = 0.09;
// A reach may go this far past an object's middle.
const OVERSHOOT = 0.035;
// Nobody reaches for the middle of an object that is `THICK`, so that gives way once the hand is `DEEP` in it.
const THICK = 0.15;
const DEEP = 0.05;
// A smaller change of depth means that the hand is moving along the object.
const LEAST_DEPTH_CHANGE = 1e-3;
// A pushed object goes this many times faster than the hand, so that it comes out in front, and some m/s more.
const SPEED_FACTOR = 1.3;
const AGAINST_FRICTION = 0.1;
// In kilograms. Anything heavier gives way more slowly than the hand moves.
const EASY_MASS = 5;

const behind = createVec3();

const isWithin = ({ tracking, player }: HandRecord, grabbable: GrabbableRecord, distance: number): boolean =>
  !grabbable.removed && grabbable.distanceTo(tracking.grip.position) <= distance * player.tracking.rig.scale;

/** Notes the grabbable that the hand has just come to, and which way it went in. */
function findEntered(world: World, hand: HandRecord): void {
  const { nearby, motion, palm } = hand;
  for (let i = 0; i < nearby.count; i++) {
    const grabbable = nearby.list[i];
    if (!isWithin(hand, grabbable, TOUCH_DISTANCE)) continue;
    // What flies into the hand has not been pushed.
    const speed = vec3.distance(grabbable.velocity, hand.player.tracking.rigVelocity);
    const flewIn = isFlying(world, hand, grabbable) && speed > vec3.length(motion.relativeVelocity);
    palm.enter(grabbable, flewIn ? ZERO : motion.smoothedVelocity);
    return;
  }
  palm.enter(undefined, ZERO);
}

function isPastMiddle({ tracking, player, palm: { direction } }: HandRecord, grabbable: GrabbableRecord): boolean {
  const { position } = tracking.grip;
  const { scale } = player.tracking.rig;
  const { solid } = grabbable.mover;
  const distance = grabbable.distanceTo(position);
  if (distance < -DEEP * scale && solid.distance(solid.center) <= -THICK * scale) return true;
  const overshoot = OVERSHOOT * scale;
  const risen = distance - grabbable.distanceTo(vec3.scaleAndAdd(behind, position, direction, -2 * overshoot) as Vec3);
  if (Math.abs(risen) > LEAST_DEPTH_CHANGE) return risen > 0;
  // Along a flat or long object the depth does not change, so there its origin decides.
  return vec3.dot(position, direction) - vec3.dot(grabbable.pose.position, direction) > overshoot;
}

/** An open hand that goes on past the middle of an object was not reaching for it, and so pushes it after all. */
export function pushThrough(world: World, hand: HandRecord, mayPush: boolean): void {
  const { palm } = hand;
  if (!palm.entered || !isWithin(hand, palm.entered, PARTED_DISTANCE)) findEntered(world, hand);
  const { entered, direction } = palm;
  if (!entered) return;
  if (!mayPush || hand.tracking.jumped || !isFree(world, entered)) palm.forbidPush();
  if (vec3.squaredLength(direction) === 0) return;

  if (isPastMiddle(hand, entered)) palm.startPushing();
  else if (!palm.pushing || !isWithin(hand, entered, TOUCH_DISTANCE)) return;
  const speed = vec3.dot(hand.motion.relativeVelocity, direction);
  if (speed <= 0) return;
  const ease = Math.min(1, EASY_MASS / (entered.mover.mass ?? 1));
  const pushed = ease * (SPEED_FACTOR * speed + Math.min(speed / 2, AGAINST_FRICTION));
  entered.mover.shove(direction, vec3.dot(hand.player.tracking.rigVelocity, direction) + pushed);
}
