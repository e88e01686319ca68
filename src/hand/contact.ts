import { quat, vec3 } from 'gl-matrix';
import { composePoses, copyPose, createVec3, type Vec3 } from '../math/pose.js';
import { RADII } from './anatomy.js';
import { parentOf } from './joints.js';
import { createSkeleton, type Skeleton } from './skeleton.js';
import { distanceTo, type Search, type Surface } from './surface.js';

/** Metres from the surface within which a finger is on it. */
export const TOUCHING = 0.002;
// Metres. Each bone may come a little nearer than the one before, so that a touch there does not stop it.
const PALM_GAP = 0.001;
const BONE_GAPS = [0.0007, 0.0002, -0.0004];
const SAMPLE_SPACING = 0.006;
const MOST_SAMPLES = 16;
/** Radians. A bone that can safely turn no more than this turns that much, and stops. */
const LAST_TURN = 0.008;
/** The hand comes nearer only in the first few rounds, and after that only moves away. */
const SETTLING_ROUNDS = 6;
const MOST_ROUNDS = 200;
const UP: Vec3 = [0, 1, 0];

const back = /* @__PURE__ */ createVec3();
const point = /* @__PURE__ */ createVec3();
const measured = /* @__PURE__ */ createVec3();
const nearest = /* @__PURE__ */ createVec3();
const placed = /* @__PURE__ */ createSkeleton();

interface Clearance {
  /** The least gap between skin and surface. */
  gap: number;
  /** A turn in radians that cannot close it. */
  turn: number;
}

/** The last bone of the finger that a joint is in. Each finger has five joints, counting the wrist as the thumb's first. */
const lastBoneOf = (joint: number): number => joint - (joint % 5) + 3;

/**
 * Measures the bones `first` to `last` of a finger, for a turn about `first` that must leave a gap of `spare`. Gaps
 * are reported as no more than `enough`. Without `spare`, no turn is worked out.
 */
function measureBones(
  hand: Skeleton,
  surface: Surface,
  first: number,
  last: number,
  enough: number,
  spare?: number,
): Clearance {
  copyPose(placed[0], hand[0]);
  let lever = 0;
  for (let j = Math.max(1, first - (first % 5)); j <= last + 1; j++) {
    composePoses(placed[j], placed[parentOf(j)], hand[j]);
    if (j > first) lever += vec3.distance(placed[j - 1].position, placed[j].position);
  }
  const clearance = { gap: enough, turn: Infinity };
  let distance = -Infinity;
  for (let j = last; j >= first; j--) {
    const from = placed[j].position;
    const to = placed[j + 1].position;
    const length = vec3.distance(from, to);
    const samples = Math.min(MOST_SAMPLES, Math.ceil(length / SAMPLE_SPACING));
    lever -= length;
    // Where the palm begins, no bone before has felt the joint itself.
    for (let i = samples; i >= (j % 5 ? 1 : 0); i--) {
      const share = i / (samples || 1);
      const radius = (RADII[j] + (RADII[j + 1] - RADII[j]) * share) / 1000;
      const arm = lever + length * share;
      vec3.lerp(point, from, to, share);
      // A point can be nearer than the last one measured by no more than the way between them.
      const leastGap = distance - vec3.distance(point, measured) - radius;
      if (leastGap >= clearance.gap && (spare === undefined || leastGap - spare >= clearance.turn * arm)) continue;
      distance = distanceTo(surface, vec3.copy(measured, point) as Vec3);
      if (distance - radius < clearance.gap) vec3.copy(nearest, point);
      clearance.gap = Math.min(clearance.gap, distance - radius);
      if (spare !== undefined) clearance.turn = Math.min(clearance.turn, (distance - radius - spare) / arm);
    }
  }
  return clearance;
}

/** Whether the skin of a finger, from `joint` to its tip, comes within `gap` of the surface. */
export const isWithin = (hand: Skeleton, surface: Surface, joint: number, gap: number): boolean =>
  measureBones(hand, surface, joint, lastBoneOf(joint), gap).gap < gap;

/** The least gap of a finger from `joint` to its tip, up to `enough`. Below that, `where` receives its place on the bone. */
export function clearanceOf(hand: Skeleton, surface: Surface, joint: number, enough: number, where: Vec3): number {
  const { gap } = measureBones(hand, surface, joint, lastBoneOf(joint), enough);
  vec3.copy(where, nearest);
  return gap;
}

/** Whether the palm and the ball of the thumb are outside the surface. */
export const isPalmClear = (hand: Skeleton, surface: Surface): boolean =>
  [0, 5, 10, 15, 20].every((joint) => measureBones(hand, surface, joint, joint, -PALM_GAP).gap >= -PALM_GAP);

/**
 * Slides the hand along its own Y until it just clears the surface. With `settle` it may also come nearer. Without
 * `fingers`, only the palm and the thumb count.
 */
export function* clear(hand: Skeleton, surface: Surface, { settle = true, fingers = true } = {}): Search {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let gap = Infinity;
    for (let f = 0; f < 5; f++) {
      gap = measureBones(hand, surface, f * 5, fingers || f === 0 ? lastBoneOf(f * 5) : f * 5, gap).gap;
      yield;
    }
    if (gap >= PALM_GAP && (gap < 1.5 * PALM_GAP || !settle || round >= SETTLING_ROUNDS)) return;
    vec3.transformQuat(back, UP, hand[0].orientation);
    vec3.scaleAndAdd(hand[0].position, hand[0].position, back, 1.25 * PALM_GAP - gap);
  }
}

/** The two poses that fingers close between. */
export interface Sweep {
  open: Skeleton;
  closed: Skeleton;
}

/** Turns joints `first` to `last` of a finger together through their sweep, until it touches or `most` of it is done. */
export function* close(
  hand: Skeleton,
  surface: Surface,
  sweep: Sweep,
  first: number,
  last: number,
  most: number,
): Search {
  const { open, closed } = sweep;
  let travel = Number.EPSILON;
  for (let j = first; j <= last; j++) {
    travel += 2 * Math.acos(Math.min(1, Math.abs(quat.dot(open[j].orientation, closed[j].orientation))));
  }
  const spare = BONE_GAPS[(first % 5) - 1];
  for (let share = 0, arrived = false; ; ) {
    for (let j = first; j <= last; j++) {
      const { orientation } = hand[j];
      quat.normalize(orientation, quat.slerp(orientation, open[j].orientation, closed[j].orientation, share));
    }
    if (arrived) return;
    const { turn } = measureBones(hand, surface, first, lastBoneOf(first), -Infinity, spare);
    yield;
    if (!(turn > 0)) return;
    share = Math.min(most, share + Math.max(LAST_TURN, turn) / travel);
    arrived = share === most || turn < LAST_TURN;
  }
}
