import { vec3 } from 'gl-matrix';
import { createVec3 } from '../math/pose.js';
import { close, isWithin, type Sweep, TOUCHING } from './contact.js';
import type { Digit } from './fingers.js';
import { knuckleOf } from './joints.js';
import { copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import type { Search, Surface } from './surface.js';

const angles = /* @__PURE__ */ createVec3();

/** Opens every finger, and returns the sweep from there to a fist. */
export function openFingers(hand: Skeleton, digits: readonly Digit[]): Sweep {
  const sweep: Sweep = { open: createSkeleton(), closed: createSkeleton() };
  for (let f = 0; f < 5; f++) {
    const { bones } = digits[f];
    const knuckle = knuckleOf(f);
    for (let b = 0; b < 3; b++) {
      fromAngles(hand[knuckle + b].orientation, bones[b].minRotation);
      fromAngles(sweep.closed[knuckle + b].orientation, bones[b].maxRotation);
    }
    // Devices put the tip anywhere from inside the finger to its skin.
    vec3.zero(hand[knuckle + 3].position)[2] = -bones[2].length;
  }
  return sweep;
}

/** Gives a finger one curl at its knuckle, and another at its other two joints. */
export function curlFinger(
  hand: Skeleton,
  digits: readonly Digit[],
  finger: number,
  inner: number,
  outer: number,
): void {
  for (const [b, { minRotation, maxRotation }] of digits[finger].bones.entries()) {
    vec3.lerp(angles, minRotation, maxRotation, b ? outer : inner);
    fromAngles(hand[knuckleOf(finger) + b].orientation, angles);
  }
}

/** Closes a finger from where it is, bone by bone. Returns whether it ends on the surface. */
export function* closeFinger(hand: Skeleton, surface: Surface, sweep: Sweep, finger: number): Search<boolean> {
  const knuckle = knuckleOf(finger);
  // Outer bones may curl away from what stopped the inner ones, which can then close further.
  for (let pass = 0; pass < 3; pass++) {
    copySkeleton(sweep.open, hand);
    for (let j = knuckle; j < knuckle + 3; j++) yield* close(hand, surface, sweep, j, j, 1);
    if (isWithin(hand, surface, knuckle, TOUCHING)) return true;
  }
  return false;
}
