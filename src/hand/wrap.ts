import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createQuat, createVec3, fromLocal, type Vec3 } from '../math/pose.js';
import { clear, close, gapFrom, type Sweep } from './contact.js';
import type { Digit } from './fingers.js';
import { INDEX_TIP, knuckleOf, THUMB_TIP } from './joints.js';
import { seatPalm, seatPinch } from './seat.js';
import { chain, copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import type { Surface } from './surface.js';

// The thumb's first bone, as bend, spread and roll: out of everything's way, and opposite the fingers.
const THUMB_FLAT: Vec3 = [-0.2, 0.95, 0.95];
const THUMB_OPPOSED: Vec3 = [1.1, 1.15, 1.15];
/** Metres from the surface within which a finger is on it. */
const TOUCHING = 0.002;
/** Tracked tips seldom quite meet, so a pinching pair may close this much further than it did. */
const OVERPINCH = 1.25;
/** Metres that the hand may draw back to get its thumb around the object. */
const MOST_BACK = 0.016;
/** Radians by which the wrist turns to try another way onto the object. */
const RETRY_TURN = 0.8;

const sweep: Sweep = { open: /* @__PURE__ */ createSkeleton(), closed: /* @__PURE__ */ createSkeleton() };
const trial = /* @__PURE__ */ createSkeleton();
const best = /* @__PURE__ */ createSkeleton();
const seated = /* @__PURE__ */ createPose();
const vector = /* @__PURE__ */ createVec3();
const flat = /* @__PURE__ */ createQuat();
const turn = /* @__PURE__ */ createQuat();

/** Clears the open hand of the surface, with the thumb as nearly opposite the fingers as there is room for. */
function openAround(hand: Skeleton, surface: Surface, pinched: boolean): void {
  const [wrist, thumb] = hand;
  quat.copy(thumb.orientation, fromAngles(flat, THUMB_FLAT));
  clear(hand, surface, !pinched);
  quat.copy(thumb.orientation, fromAngles(turn, THUMB_OPPOSED));
  copyPose(seated, wrist);
  for (let back = 0; back <= MOST_BACK && !pinched; back += MOST_BACK / 4) {
    fromLocal(wrist.position, seated, vec3.set(vector, 0, 0, back) as Vec3);
    if (gapFrom(hand, surface, 1) < TOUCHING) continue;
    clear(hand, surface, true);
    return;
  }
  copyPose(wrist, seated);
  for (let tenths = 10; tenths >= 0; tenths--) {
    quat.slerp(thumb.orientation, flat, turn, tenths / 10);
    if (gapFrom(hand, surface, 1) > TOUCHING / 2) break;
  }
}

/** Opens a seated hand, clears it of the surface and closes it. Returns how many of the fingers that count touch. */
function closeAround(hand: Skeleton, digits: readonly Digit[], surface: Surface, pinched: boolean): number {
  copySkeleton(sweep.closed, hand);
  for (let f = 0; f < 5; f++) {
    const { bones } = digits[f];
    const knuckle = knuckleOf(f);
    for (let b = 0; b < 3; b++) {
      fromAngles(hand[knuckle + b].orientation, bones[b].minRotation);
      if (!pinched) fromAngles(sweep.closed[knuckle + b].orientation, bones[b].maxRotation);
    }
    // Devices put the tip anywhere from inside the finger to its skin.
    vec3.zero(hand[knuckle + 3].position)[2] = -bones[2].length;
  }
  openAround(hand, surface, pinched);

  let touching = 0;
  for (let f = 0; f < 5; f++) {
    const knuckle = knuckleOf(f);
    let touches = false;
    // Outer bones may curl away from what stopped the inner ones, which can then close further.
    for (let pass = 0; pass < (pinched ? 1 : 3) && !touches; pass++) {
      copySkeleton(sweep.open, hand);
      if (pinched) close(hand, surface, sweep, knuckle, knuckle + 2, f < 2 ? OVERPINCH : 1);
      else for (let j = knuckle; j < knuckle + 3; j++) close(hand, surface, sweep, j, j, 1);
      touches = gapFrom(hand, surface, knuckle) < TOUCHING;
    }
    if (touches && (f < 2 || !pinched)) touching++;
  }
  return touching;
}

/**
 * Fits a hand of size 1, whose wrist is given in the solid's frame, around the solid. A pinching hand keeps its pose
 * and opens just enough. Any other, and a pinch that finds no hold, lays its palm on the surface and closes bone by bone.
 */
export function wrapHand(hand: Skeleton, digits: readonly Digit[], surface: Surface, pinching: boolean): void {
  if (pinching) {
    chain(trial, hand);
    vec3.lerp(vector, trial[THUMB_TIP].position, trial[INDEX_TIP].position, 0.5);
    copySkeleton(trial, hand);
    if (seatPinch(trial[0], surface, vector) && closeAround(trial, digits, surface, true) === 2) {
      copySkeleton(hand, trial);
      return;
    }
  }
  // Another part of the object may keep the palm away. Then the wrist is turned, about each of its axes in turn.
  for (let attempt = 0, most = -1; attempt < 7 && most < 2; attempt++) {
    copySkeleton(trial, hand);
    vec3.zero(vector);
    if (attempt > 0) vector[attempt % 3] = attempt < 4 ? RETRY_TURN : -RETRY_TURN;
    quat.multiply(trial[0].orientation, trial[0].orientation, fromAngles(turn, vector));
    seatPalm(trial[0], surface);
    const touching = closeAround(trial, digits, surface, false);
    if (touching > most) copySkeleton(best, trial);
    most = Math.max(most, touching);
  }
  copySkeleton(hand, best);
}
