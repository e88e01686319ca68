import { quat, vec3 } from 'gl-matrix';
import { composePoses, copyPose, createVec3, type Vec3 } from '../math/pose.js';
import { RADII } from './anatomy.js';
import { parentOf } from './joints.js';
import { createSkeleton, type Skeleton } from './skeleton.js';
import { distanceTo, type Surface } from './surface.js';

// Metres. Each bone may come a little nearer than the one before, so that a touch there does not stop it.
const PALM_GAP = 0.001;
const BONE_GAPS = [0.0007, 0.0002, -0.0004];
const SAMPLE_SPACING = 0.006;
const LEAST_TURN = 0.005;
const UP: Vec3 = [0, 1, 0];

const back = /* @__PURE__ */ createVec3();
const point = /* @__PURE__ */ createVec3();
const placed = /* @__PURE__ */ createSkeleton();

/** What `feel` found: the least gap between skin and surface, and a turn in radians that cannot close it. */
const felt = { gap: 0, turn: 0 };

/** Feels along a finger from joint `first` to its tip, for a turn about `first` that must leave `spare`. */
function feel(hand: Skeleton, surface: Surface, first: number, spare: number): void {
  copyPose(placed[0], hand[0]);
  // Each finger has five joints, counting the wrist as the thumb's first.
  const base = first - (first % 5);
  for (let j = Math.max(1, base); j < base + 5; j++) {
    composePoses(placed[j], placed[parentOf(j)], hand[j]);
  }
  felt.gap = felt.turn = Infinity;
  let lever = 0;
  for (let j = first; j % 5 < 4; j++) {
    const from = placed[j].position;
    const to = placed[j + 1].position;
    const length = vec3.distance(from, to);
    const samples = Math.min(16, Math.ceil(length / SAMPLE_SPACING));
    // Where the palm begins, no bone before has felt the joint itself.
    for (let i = j % 5 ? 1 : 0; i <= samples; i++) {
      const share = i / (samples || 1);
      for (let k = 0; k < 3; k++) point[k] = from[k] + (to[k] - from[k]) * share;
      const gap = distanceTo(surface, point) - (RADII[j] + (RADII[j + 1] - RADII[j]) * share) / 1000;
      felt.gap = Math.min(felt.gap, gap);
      felt.turn = Math.min(felt.turn, (gap - spare) / (lever + length * share));
    }
    lever += length;
  }
}

/** The least gap between the surface and the skin of a finger, from `joint` to its tip. */
export function gapFrom(hand: Skeleton, surface: Surface, joint: number): number {
  feel(hand, surface, joint, 0);
  return felt.gap;
}

/** Slides the open hand along its own Y until it just clears the surface. With `settle` it may also come nearer. */
export function clear(hand: Skeleton, surface: Surface, settle: boolean): void {
  vec3.transformQuat(back, UP, hand[0].orientation);
  for (let round = 0; round < 200; round++) {
    let gap = Infinity;
    for (let f = 0; f < 5; f++) gap = Math.min(gap, gapFrom(hand, surface, f * 5));
    if (gap >= PALM_GAP && (gap < 1.5 * PALM_GAP || !settle || round > 5)) return;
    vec3.scaleAndAdd(hand[0].position, hand[0].position, back, 1.25 * PALM_GAP - gap);
  }
}

/** The two poses that fingers close between. */
export interface Sweep {
  open: Skeleton;
  closed: Skeleton;
}

/** Turns joints `first` to `last` of a finger together through their sweep, until it touches or `most` of it is done. */
export function close(hand: Skeleton, surface: Surface, sweep: Sweep, first: number, last: number, most: number): void {
  const { open, closed } = sweep;
  let travel = 1e-6;
  for (let j = first; j <= last; j++) {
    travel += 2 * Math.acos(Math.min(1, Math.abs(quat.dot(open[j].orientation, closed[j].orientation))));
  }
  const spare = BONE_GAPS[(first % 5) - 1];
  for (let share = 0; ; share = Math.min(most, share + Math.max(LEAST_TURN, felt.turn) / travel)) {
    for (let j = first; j <= last; j++) {
      const { orientation } = hand[j];
      quat.normalize(orientation, quat.slerp(orientation, open[j].orientation, closed[j].orientation, share));
    }
    feel(hand, surface, first, spare);
    if (!(felt.gap > spare && share < most)) return;
  }
}
