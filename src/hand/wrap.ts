import { quat, vec3 } from 'gl-matrix';
import { clonePose, copyPose, createQuat, createVec3, fromLocal, type Quat, type Vec3 } from '../math/pose.js';
import { clear, close, isWithin, type Sweep } from './contact.js';
import type { Digit } from './fingers.js';
import { INDEX_TIP, knuckleOf, THUMB_TIP } from './joints.js';
import { seatPalm, seatPinch } from './seat.js';
import { chain, copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import type { Search, Surface } from './surface.js';

// The thumb's first bone, as bend, spread and roll: out of everything's way, and opposite the fingers.
const THUMB_FLAT: Vec3 = [-0.2, 0.95, 0.95];
const THUMB_OPPOSED: Vec3 = [1.1, 1.15, 1.15];
/** Metres from the surface within which a finger is on it. */
const TOUCHING = 0.002;
/** Tracked tips seldom quite meet, so a pinching pair may close this much further than it did. */
const OVERPINCH = 1.25;
/** Metres that the hand may draw back to get its thumb around the object. */
const MOST_BACK = 0.016;
/** The wrist's turns, as bend, spread and roll, for when another part of the object keeps the palm away. */
const RETRY_TURNS: Vec3[] = [
  [0, 0, 0],
  [0, 0.8, 0],
  [0, 0, 0.8],
  [0.8, 0, 0],
  [0, -0.8, 0],
  [0, 0, -0.8],
  [-0.8, 0, 0],
];
/** A wrap is good enough once this many fingers touch. */
const ENOUGH_TOUCHING = 2;

const rotationOf = (angles: Vec3): Quat => fromAngles(createQuat(), angles);

/** Clears the open hand of the surface, with the thumb as nearly opposite the fingers as there is room for. */
function* openAround(hand: Skeleton, surface: Surface, pinched: boolean): Search {
  const [wrist, thumb] = hand;
  const [flat, opposed] = [THUMB_FLAT, THUMB_OPPOSED].map(rotationOf);
  quat.copy(thumb.orientation, flat);
  yield* clear(hand, surface, !pinched);
  quat.copy(thumb.orientation, opposed);
  const seated = clonePose(wrist);
  for (let back = 0; back <= MOST_BACK && !pinched; back += MOST_BACK / 4) {
    fromLocal(wrist.position, seated, [0, 0, back]);
    if (!isWithin(hand, surface, 1, TOUCHING)) return yield* clear(hand, surface, true);
    yield;
  }
  copyPose(wrist, seated);
  for (let tenths = 10; tenths >= 0; tenths--) {
    quat.slerp(thumb.orientation, flat, opposed, tenths / 10);
    if (!isWithin(hand, surface, 1, TOUCHING / 2)) return;
    yield;
  }
}

/** Opens a seated hand, clears it of the surface and closes it. Returns how many of the fingers that count touch. */
function* closeAround(hand: Skeleton, digits: readonly Digit[], surface: Surface, pinched: boolean): Search<number> {
  const sweep: Sweep = { open: createSkeleton(), closed: createSkeleton() };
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
  yield* openAround(hand, surface, pinched);

  let touching = 0;
  for (let f = 0; f < 5; f++) {
    const knuckle = knuckleOf(f);
    let touches = false;
    // Outer bones may curl away from what stopped the inner ones, which can then close further.
    for (let pass = 0; pass < (pinched ? 1 : 3) && !touches; pass++) {
      copySkeleton(sweep.open, hand);
      if (pinched) yield* close(hand, surface, sweep, knuckle, knuckle + 2, f < 2 ? OVERPINCH : 1);
      else for (let j = knuckle; j < knuckle + 3; j++) yield* close(hand, surface, sweep, j, j, 1);
      touches = isWithin(hand, surface, knuckle, TOUCHING);
    }
    if (touches && (f < 2 || !pinched)) touching++;
  }
  return touching;
}

/**
 * Fits a hand of size 1, whose wrist is given in the solid's frame, around the solid. A pinching hand keeps its pose
 * and opens just enough. Any other, and a pinch that finds no hold, lays its palm on the surface and closes bone by bone.
 * `show` is given each fit that is better than the ones before it.
 */
export function* wrapHand(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  pinching: boolean,
  show: (wrapped: Skeleton) => void,
): Search {
  const trial = createSkeleton();
  if (pinching) {
    chain(trial, hand);
    const pinch = vec3.lerp(createVec3(), trial[THUMB_TIP].position, trial[INDEX_TIP].position, 0.5) as Vec3;
    copySkeleton(trial, hand);
    const seated = yield* seatPinch(trial[0], surface, pinch);
    if (seated && (yield* closeAround(trial, digits, surface, true)) === 2) return show(trial);
  }
  let most = -1;
  for (const angles of RETRY_TURNS) {
    copySkeleton(trial, hand);
    quat.multiply(trial[0].orientation, trial[0].orientation, rotationOf(angles));
    yield* seatPalm(trial[0], surface);
    const touching = yield* closeAround(trial, digits, surface, false);
    if (touching > most) show(trial);
    most = Math.max(most, touching);
    if (most >= ENOUGH_TOUCHING) return;
  }
}
