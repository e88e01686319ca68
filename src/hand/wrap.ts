import { quat, vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Vec3 } from '../math/pose.js';
import { crossingsOf } from './across-palm.js';
import { openFingers } from './close-fingers.js';
import { close, isWithin, TOUCHING } from './contact.js';
import { findGap } from './find-gap.js';
import { findHandle, type Handle, makeRoomForHand } from './find-handle.js';
import type { Digit } from './fingers.js';
import { closeFist } from './fist.js';
import { closeHook } from './hook.js';
import { INDEX_TIP, knuckleOf, THUMB_TIP } from './joints.js';
import { layPalm } from './lay-palm.js';
import { openAround } from './open-around.js';
import { seatPinch } from './seat.js';
import { chain, copySkeleton, createSkeleton, type Skeleton } from './skeleton.js';
import type { Search, Surface } from './surface.js';
import { restThumb } from './thumb.js';

/** Tracked tips seldom quite meet, so a pinching pair may close this much further than it did. */
const OVERPINCH = 1.25;

/** The middle of a fist, in the wrist's frame. */
const FIST_CENTER: Vec3 = [0, -0.036, -0.068];
/** Metres. The fingers close right around a handle up to the first radius, and one under the second can be pinched. */
const FIST_RADIUS = 0.027;
const PINCH_RADIUS = 0.012;

/** What a fist may cost, in radians of turn: where the fingers could hook instead, and where they cannot. */
const EASY_FIST = 0.5;
const AWKWARD_FIST = 2.5;

/** Opens a pinching hand just enough. False unless the ends of the thumb and the index finger both come to touch. */
function* closePinch(hand: Skeleton, digits: readonly Digit[], surface: Surface): Search<boolean> {
  const closed = createSkeleton();
  chain(closed, hand);
  const pinch = vec3.lerp(createVec3(), closed[THUMB_TIP].position, closed[INDEX_TIP].position, 0.5) as Vec3;
  if (!(yield* seatPinch(hand[0], surface, pinch))) return false;
  copySkeleton(closed, hand);
  const { open } = openFingers(hand, digits);
  yield* openAround(hand, digits, surface, true);
  copySkeleton(open, hand);
  for (let f = 0; f < 5; f++) {
    yield* close(hand, surface, { open, closed }, knuckleOf(f), knuckleOf(f) + 2, f < 2 ? OVERPINCH : 1);
  }
  if (!isWithin(hand, surface, INDEX_TIP - 2, TOUCHING)) return false;
  yield* restThumb(hand, digits[0], surface, true);
  return isWithin(hand, surface, THUMB_TIP - 1, TOUCHING);
}

/** A fist where there is room for one, and otherwise fingers hooked through the gap behind the handle. */
function* closeOnHandle(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  handle: Handle,
  up: Vec3,
): Search<boolean> {
  const crossings = crossingsOf(hand[0].orientation, handle.axis, up);
  const gap = yield* findGap(handle, surface);
  makeRoomForHand(handle, surface);
  if (gap?.fingers === 4 && (yield* closeFist(hand, digits, surface, handle, crossings, EASY_FIST))) return true;
  if (gap && (yield* closeHook(hand, digits, surface, gap, up))) return true;
  return yield* closeFist(hand, digits, surface, handle, crossings, AWKWARD_FIST);
}

/**
 * Fits a hand of size 1, whose wrist is given in the solid's frame, around the solid. A handle goes across the palm, and
 * a thin one inside a fist. A pinching hand keeps its pose on anything that is not made for a fist. Otherwise the hand
 * lays its palm on the surface and closes bone by bone. `show` is given each fit that is better than the ones before it.
 */
export function* wrapHand(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  { pinching, up }: { pinching: boolean; up: Vec3 },
  show: (wrapped: Skeleton) => void,
): Search {
  const trial = createSkeleton();
  const [wrist] = hand;
  const handle = yield* findHandle(surface, fromLocal(createVec3(), wrist, FIST_CENTER));
  const thin = handle && handle.radius < FIST_RADIUS;
  copySkeleton(trial, hand);
  if (pinching && !(thin && handle.radius > PINCH_RADIUS) && (yield* closePinch(trial, digits, surface))) {
    return show(trial);
  }
  copySkeleton(trial, hand);
  if (handle) {
    if (thin && (yield* closeOnHandle(trial, digits, surface, handle, up))) return show(trial);
    makeRoomForHand(handle, surface);
    quat.copy(wrist.orientation, crossingsOf(wrist.orientation, handle.axis, up)[0].orientation);
    const toHandle = vec3.transformQuat(createVec3(), [0, -handle.radius - 0.023, -0.074], wrist.orientation);
    vec3.subtract(wrist.position, handle.center, toHandle);
  }
  yield* layPalm(hand, digits, surface, up, show);
}
