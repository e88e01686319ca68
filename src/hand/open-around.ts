import { quat, vec3 } from 'gl-matrix';
import { clonePose, copyPose, createQuat, fromLocal, type Pose, type Vec3 } from '../math/pose.js';
import { curlFinger } from './close-fingers.js';
import { clear, isWithin, TOUCHING } from './contact.js';
import type { Digit } from './fingers.js';
import { knuckleOf } from './joints.js';
import { copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import type { Search, Surface } from './surface.js';

// The thumb's first bone, as bend, spread and roll: out of everything's way, and opposite the fingers.
export const THUMB_FLAT: Vec3 = [-0.2, 0.95, 0.95];
export const THUMB_OPPOSED: Vec3 = [1.1, 1.15, 1.15];
/** Metres that the hand may draw back to get its thumb around the object. */
const THUMB_SETBACKS = [0, 0.004, 0.008, 0.012, 0.016, 0.022, 0.028];
/** Metres. If straight fingers hold the palm farther than this from its seat, they are crowded. */
const CROWDED = 0.008;
/** Metres that the hand may draw back to make room for crowded fingers. */
const FINGER_SETBACKS = [0, 0.01, 0.02, 0.03, 0.04, 0.05];
/** The ways in which a crowded finger may start, best first: the curl of its knuckle, and of its other two joints. */
const STARTING_CURLS = [
  [0, 0.6],
  [0.25, 0.35],
  [0.3, 0.65],
  [0.5, 0.5],
  [0.75, 0.4],
  [0.75, 0.7],
  [1, 0.5],
  [0.4, 0.9],
  [0, 1],
  [0, 0],
];

function drawBack(wrist: Pose, from: Pose, metres: number): void {
  fromLocal(copyPose(wrist, from).position, from, [0, 0, metres]);
}

/** Curls a finger until it is clear of the surface. False if it never is. */
export function* curlClear(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  finger: number,
): Search<boolean> {
  const knuckle = knuckleOf(finger);
  for (const [inner, outer] of STARTING_CURLS) {
    curlFinger(hand, digits, finger, inner, outer);
    if (!isWithin(hand, surface, knuckle, 0)) return true;
    yield;
  }
  return false;
}

/**
 * Puts the palm back on its seat, with the fingers already curled enough to fit, as they must be between a mug and its
 * handle. False, leaving the hand alone, if some finger has no room however it curls.
 */
function* curlIntoRoom(hand: Skeleton, digits: readonly Digit[], surface: Surface, seat: Pose): Search<boolean> {
  const trial = createSkeleton();
  copySkeleton(trial, hand);
  copyPose(trial[0], seat);
  yield* clear(trial, surface, { fingers: false });
  if (vec3.distance(trial[0].position, hand[0].position) < CROWDED) return false;
  const palmOnly = clonePose(trial[0]);
  for (const setback of FINGER_SETBACKS) {
    drawBack(trial[0], palmOnly, setback);
    yield* clear(trial, surface, { fingers: false, settle: false });
    let fits = true;
    for (let f = 1; f < 5 && fits; f++) fits = yield* curlClear(trial, digits, surface, f);
    if (!fits) continue;
    copySkeleton(hand, trial);
    return true;
  }
  return false;
}

/**
 * Clears a seated, open hand of the surface, with the thumb as nearly opposite the fingers as there is room for.
 * Returns whether its fingers were crowded.
 */
export function* openAround(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  pinched: boolean,
): Search<boolean> {
  const [wrist, thumb] = hand;
  const [flat, opposed] = [THUMB_FLAT, THUMB_OPPOSED].map((angles) => fromAngles(createQuat(), angles));
  const seat = clonePose(wrist);
  quat.copy(thumb.orientation, flat);
  yield* clear(hand, surface, { settle: !pinched });
  const crowded = !pinched && vec3.distance(wrist.position, seat.position) > CROWDED;
  const curled = crowded && (yield* curlIntoRoom(hand, digits, surface, seat));

  const cleared = clonePose(wrist);
  quat.copy(thumb.orientation, opposed);
  for (const setback of pinched || curled ? [] : THUMB_SETBACKS) {
    drawBack(wrist, cleared, setback);
    yield;
    if (isWithin(hand, surface, 1, TOUCHING)) continue;
    yield* clear(hand, surface);
    return crowded;
  }
  copyPose(wrist, cleared);
  for (let tenths = 10; tenths >= 0; tenths--) {
    quat.slerp(thumb.orientation, flat, opposed, tenths / 10);
    if (!isWithin(hand, surface, 1, TOUCHING / 2)) break;
    yield;
  }
  return crowded;
}
