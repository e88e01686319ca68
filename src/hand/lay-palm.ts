import { quat } from 'gl-matrix';
import { createQuat, fromLocal, type Vec3 } from '../math/pose.js';
import { closeFinger, openFingers } from './close-fingers.js';
import type { Digit } from './fingers.js';
import { knuckleOf } from './joints.js';
import { openAround } from './open-around.js';
import { seatPalm } from './seat.js';
import { copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import type { Search, Surface } from './surface.js';
import { RESTING, restThumb } from './thumb.js';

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
/** The wrist's moves in its own frame, in metres, that bring an object within the thumb's reach. */
const THUMB_SHIFTS: Vec3[] = [
  [0.025, 0, 0],
  [0.02, 0, 0.02],
];

/** Radians at a finger's middle joint. */
const BENT = 0.6;

const isBent = (hand: Skeleton, knuckle: number): boolean =>
  Math.abs(hand[knuckle + 1].orientation[3]) < Math.cos(BENT / 2);

/** Opens a seated hand, clears it of the surface and closes it. Says how many fingers hold on, and if the thumb rests. */
function* closeAround(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
): Search<{ touching: number; thumbRests: boolean }> {
  const sweep = openFingers(hand, digits);
  const crowded = yield* openAround(hand, digits, surface, false);
  let touching = 0;
  for (let f = 0; f < 5; f++) {
    const touches = yield* closeFinger(hand, surface, sweep, f);
    // A straight finger that only props the palm away from its seat is not holding anything.
    if (touches && (!crowded || f === 0 || isBent(hand, knuckleOf(f)))) touching++;
  }
  return { touching, thumbRests: (yield* restThumb(hand, digits[0], surface, true)) < RESTING };
}

/** Lays the palm on the surface and closes bone by bone. `show` is given each fit that is better than the ones before it. */
export function* layPalm(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  up: Vec3,
  show: (wrapped: Skeleton) => void,
): Search {
  const trial = createSkeleton();
  const [wrist] = trial;

  function* attempt(angles: Vec3, shift: Vec3) {
    copySkeleton(trial, hand);
    quat.multiply(wrist.orientation, wrist.orientation, fromAngles(createQuat(), angles));
    fromLocal(wrist.position, wrist, shift);
    yield* seatPalm(wrist, surface, up);
    return yield* closeAround(trial, digits, surface);
  }

  let most = -1;
  for (const angles of RETRY_TURNS) {
    const { touching, thumbRests } = yield* attempt(angles, [0, 0, 0]);
    if (touching > most) show(trial);
    most = Math.max(most, touching);
    if (most < (surface.queries < PATIENCE ? ENOUGH_TOUCHING : 1)) continue;
    for (const shift of thumbRests || surface.queries > PATIENCE ? [] : THUMB_SHIFTS) {
      const shifted = yield* attempt(angles, shift);
      if (shifted.thumbRests && shifted.touching >= ENOUGH_TOUCHING) return show(trial);
    }
    return;
  }
}
