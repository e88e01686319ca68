import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import type { HandRecord } from './hand-record.js';
import { type Item, isFlying } from './item.js';
import { gapTo } from './reach.js';

// In the player's metres.
const TOUCH_GAP = 0.03;
const PARTED_GAP = 0.09;
// A reach may go this far past an object's middle.
const OVERSHOOT = 0.035;
// Nobody reaches for the middle of a thing this thick, so it gives way once the hand is this deep in it.
const THICK = 0.15;
const DEEP = 0.05;
const LEVEL = 1e-3;
// A pushed thing outruns the hand, so that it comes out in front, and by a little more against friction.
const OUTRUN = 1.3;
const AGAINST_FRICTION = 0.1;
// Anything heavier gives way more slowly than the hand moves.
const EASY_MASS = 5;

const behind = createVec3();

const isWithin = ({ state }: HandRecord, item: Item, gap: number): boolean =>
  item.slot >= 0 && gapTo(item, state.grip.position) <= gap * state.rig.scale;

/** Notes the item that the hand has just come to, and which way it went in. */
function findBrushed(hand: HandRecord): void {
  hand.brushed = undefined;
  hand.pushing = false;
  for (let i = 0; i < hand.nearCount && !hand.brushed; i++) {
    const item = hand.near[i];
    if (!isWithin(hand, item, TOUCH_GAP)) continue;
    hand.brushed = item;
    // What flies into the hand has not been pushed.
    const arrived = isFlying(item, hand) && vec3.squaredLength(item.velocity) > vec3.squaredLength(hand.velocity);
    vec3.normalize(hand.wayIn, hand.heading);
    if (arrived) vec3.zero(hand.wayIn);
  }
}

function isPastMiddle({ state: { grip, rig }, wayIn }: HandRecord, item: Item): boolean {
  const { solid } = item.mover;
  const gap = gapTo(item, grip.position);
  if (gap < -DEEP * rig.scale && solid.distance(solid.center) <= -THICK * rig.scale) return true;
  const overshoot = OVERSHOOT * rig.scale;
  const risen = gap - gapTo(item, vec3.scaleAndAdd(behind, grip.position, wayIn, -2 * overshoot) as Vec3);
  // Along a flat or long thing the depth does not change, so there its centre decides.
  if (Math.abs(risen) > LEVEL) return risen > 0;
  return vec3.dot(grip.position, wayIn) - vec3.dot(item.pose.position, wayIn) > overshoot;
}

/** A hand that goes on past the middle of a thing, still open, was not reaching for it: it pushes after all. */
export function pushThrough(hand: HandRecord, mayPush: boolean): void {
  if (!hand.brushed || !isWithin(hand, hand.brushed, PARTED_GAP)) findBrushed(hand);
  const { brushed: item, wayIn } = hand;
  if (!item) return;
  // With no way in there is no way through, until the two have parted.
  if (!mayPush || hand.leapt || item.hold || item.socket) vec3.zero(wayIn);
  if (vec3.squaredLength(wayIn) === 0) return;

  const past = isPastMiddle(hand, item);
  hand.pushing ||= past;
  if (!past && !(hand.pushing && isWithin(hand, item, TOUCH_GAP))) return;
  const speed = vec3.dot(hand.motion, wayIn);
  const ease = Math.min(1, EASY_MASS / (item.mover.mass ?? 1));
  const pushed = ease * (OUTRUN * speed + Math.min(speed / 2, AGAINST_FRICTION));
  if (speed > 0) item.mover.shove(wayIn, vec3.dot(hand.rigVelocity, wayIn) + pushed);
}
