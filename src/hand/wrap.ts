import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Vec3 } from '../math/pose.js';
import { close, isWithin, type Sweep, TOUCHING } from './contact.js';
import type { Digit } from './fingers.js';
import { INDEX_TIP, knuckleOf, THUMB_TIP } from './joints.js';
import { openAround } from './open-around.js';
import { seatPalm, seatPinch } from './seat.js';
import { chain, copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import type { Search, Surface } from './surface.js';

/** Tracked tips seldom quite meet, so a pinching pair may close this much further than it did. */
const OVERPINCH = 1.25;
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
/** A wrap is good enough once this many fingers touch. After `PATIENCE` queries one will do, or the hand would fidget. */
const ENOUGH_TOUCHING = 2;
const PATIENCE = 4000;

/** Radians at a finger's middle joint. */
const BENT = 0.6;

const isBent = (hand: Skeleton, knuckle: number): boolean =>
  Math.abs(hand[knuckle + 1].orientation[3]) < Math.cos(BENT / 2);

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
  const crowded = yield* openAround(hand, digits, surface, pinched);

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
    // A straight finger that only props the palm away from its seat is not holding anything.
    if (touches && (pinched ? f < 2 : !crowded || f === 0 || isBent(hand, knuckle))) touching++;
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
    quat.multiply(trial[0].orientation, trial[0].orientation, fromAngles(createQuat(), angles));
    yield* seatPalm(trial[0], surface);
    const touching = yield* closeAround(trial, digits, surface, false);
    if (touching > most) show(trial);
    most = Math.max(most, touching);
    if (most >= (surface.queries < PATIENCE ? ENOUGH_TOUCHING : 1)) return;
  }
}
