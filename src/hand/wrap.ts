import { quat, vec3 } from 'gl-matrix';
import { composePoses, createQuat, createVec3, type Quat, type Vec3 } from '../math/pose.js';
import { JOINTS, knuckleOf, RADII } from './anatomy.js';
import type { Digit } from './fingers.js';
import { seatPalm, seatPinch } from './seat.js';
import { chain, copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import { distanceTo, type Surface } from './surface.js';

// Metres. Each bone may come a little nearer than the one before, so that a touch there does not stop it.
const PALM_GAP = 0.001;
const BONE_GAPS = [0.0007, 0.0002, -0.0004];
const SAMPLE_SPACING = 0.006;
const LEAST_TURN = 0.005;
// The thumb's first bone, as bend, spread and roll: out of everything's way, and opposite the fingers.
const THUMB_FLAT: Vec3 = [-0.2, 0.95, 0.95];
const THUMB_OPPOSED: Vec3 = [1.1, 1.15, 1.15];
const UP: Vec3 = [0, 1, 0];

const back = /* @__PURE__ */ createVec3();
const open = /* @__PURE__ */ createSkeleton();
const closed = /* @__PURE__ */ createSkeleton();
const placed = /* @__PURE__ */ createSkeleton();
const point = /* @__PURE__ */ createVec3();
const flat = /* @__PURE__ */ createQuat();
const opposed = /* @__PURE__ */ createQuat();

/** What `feel` found: the least gap between skin and surface, and a turn in radians that cannot close it. */
const felt = { gap: 0.5, turn: 0.5 };

/** Feels along the segments from joint `first` to joint `last`, for a turn about `first` that must leave `spare`. */
function feel(hand: Skeleton, surface: Surface, first: number, last: number, spare: number): void {
  felt.gap = felt.turn = Infinity;
  let lever = 0;
  for (let j = first; j < last; j++) {
    const from = placed[j].position;
    const to = j % 5 === 0 ? placed[j + 1].position : composePoses(placed[j + 1], placed[j], hand[j + 1]).position;
    const length = Math.sqrt(vec3.squaredDistance(from, to));
    const samples = Math.min(16, Math.ceil(length / SAMPLE_SPACING));
    for (let i = 1; i <= samples; i++) {
      const share = i / samples;
      for (let k = 0; k < 3; k++) point[k] = from[k] + (to[k] - from[k]) * share;
      const gap = distanceTo(surface, point) - (RADII[j] + (RADII[j + 1] - RADII[j]) * share) / 1000;
      felt.gap = Math.min(felt.gap, gap);
      felt.turn = Math.min(felt.turn, (gap - spare) / (lever + length * share));
    }
    lever += length;
  }
}

/** Slides the open hand along its own Y until it just clears the surface. With `settle` it may also come nearer. */
function clear(hand: Skeleton, surface: Surface, settle: boolean): void {
  vec3.transformQuat(back, UP, hand[0].orientation);
  for (let round = 0; round < 200; round++) {
    chain(placed, hand);
    let gap = Infinity;
    for (let j = 0; j < JOINTS; j++) gap = Math.min(gap, distanceTo(surface, placed[j].position) - RADII[j] / 1000);
    for (let f = 0; f < 5; f++) {
      feel(hand, surface, f * 5 || 1, f * 5 + 4, 0);
      gap = Math.min(gap, felt.gap);
    }
    if (gap >= PALM_GAP && (gap < 1.5 * PALM_GAP || !settle || round > 5)) return;
    vec3.scaleAndAdd(hand[0].position, hand[0].position, back, 1.25 * PALM_GAP - gap);
  }
}

/** Turns bones `first` to `last` of a finger together from open toward closed, until it touches or `most` is done. */
function close(hand: Skeleton, surface: Surface, finger: number, first: number, last: number, most: number): void {
  const knuckle = knuckleOf(finger);
  let travel = 1e-6;
  for (let j = knuckle + first; j <= knuckle + last; j++)
    travel += angleBetween(open[j].orientation, closed[j].orientation);
  const spare = BONE_GAPS[first];
  for (let share = 0; ; share = Math.min(most, share + Math.max(LEAST_TURN, felt.turn) / travel)) {
    for (let j = knuckle + first; j <= knuckle + last; j++) {
      quat.normalize(
        hand[j].orientation,
        quat.slerp(hand[j].orientation, open[j].orientation, closed[j].orientation, share),
      );
    }
    const pivot = knuckle + first;
    composePoses(placed[pivot], placed[first ? pivot - 1 : 0], hand[pivot]);
    feel(hand, surface, pivot, knuckle + 3, spare);
    if (!(felt.gap > spare && share < most)) return;
  }
}

const angleBetween = (a: Quat, b: Quat): number => 2 * Math.acos(Math.min(1, Math.abs(quat.dot(a, b))));

/**
 * Fits a hand of size 1, whose wrist is given in the solid's frame, around the solid. A pinching hand keeps its pose
 * and opens just enough; any other lays its palm on the surface and closes bone by bone.
 */
export function wrapHand(hand: Skeleton, digits: readonly Digit[], surface: Surface, pinching: boolean): void {
  chain(placed, hand);
  const between = vec3.lerp(point, placed[4].position, placed[9].position, 0.5) as Vec3;
  const pinched = pinching && seatPinch(hand[0], surface, between);
  if (!pinched) seatPalm(hand[0], surface);

  copySkeleton(closed, hand);
  for (let f = 0; f < 5; f++) {
    for (let b = 0; b < 3; b++) {
      const j = knuckleOf(f) + b;
      fromAngles(hand[j].orientation, digits[f].bones[b].minRotation);
      if (!pinched) fromAngles(closed[j].orientation, digits[f].bones[b].maxRotation);
    }
  }
  quat.copy(hand[1].orientation, fromAngles(flat, THUMB_FLAT));
  clear(hand, surface, !pinched);

  // The thumb starts as nearly opposite the fingers as there is room for.
  fromAngles(opposed, THUMB_OPPOSED);
  for (let tenths = 10; tenths >= 0; tenths--) {
    quat.slerp(hand[1].orientation, flat, opposed, tenths / 10);
    composePoses(placed[1], placed[0], hand[1]);
    feel(hand, surface, 1, 4, 0);
    if (felt.gap > BONE_GAPS[0]) break;
  }

  copySkeleton(open, hand);
  for (let f = 0; f < 5; f++) {
    // Tracked tips seldom quite meet, so the pinching pair may close a little further than they did.
    if (pinched) close(hand, surface, f, 0, 2, f < 2 ? 1.25 : 1);
    else for (let b = 0; b < 3; b++) close(hand, surface, f, b, b, 1);
  }
}
