import { vec3 } from 'gl-matrix';
import { IDENTITY, type Vec3 } from '../math/pose.js';
import { Digit } from './fingers.js';
import { FINGER_NAMES, MIDDLE_KNUCKLE, THUMB_TIP } from './joints.js';
import { measureHand } from './measure.js';
import type { Fingers } from './named-gestures.js';
import { chain, createSkeleton, poseFromCurls } from './skeleton.js';

/** A thumb is the worst tracked digit, and people place it the most freely. */
const THUMB_WEIGHT = 0.7;
/** Palm lengths. Beyond this, two fingertips are simply apart. */
const APART = 0.55;
const GAP_WEIGHT = 0.9;

const shape = { curls: [0, 0, 0, 0, 0], pinchGap: 1 };
const digits = /* @__PURE__ */ FINGER_NAMES.map((_, f) => new Digit(f));
const skeleton = /* @__PURE__ */ createSkeleton();
const placed = /* @__PURE__ */ createSkeleton();
const modelled = /* @__PURE__ */ placed.map(({ position }) => position);

/** The tracked joints, or for a controller those of the default hand at its curls. Valid until the next call. */
export function pointsOf({ jointed, points, shape: { curls } }: Fingers): Vec3[] {
  if (jointed) return points;
  for (let f = 0; f < 5; f++) digits[f].curl = curls[f];
  poseFromCurls(skeleton, digits, undefined);
  chain(placed, skeleton, IDENTITY);
  return modelled;
}

/**
 * Writes the numbers by which poses are compared: each digit's curl, and the gaps from the thumb to each fingertip and
 * between neighbouring fingertips. None depends on the hand's size, and a difference means about as much in each.
 */
export function measureTraits(out: number[], points: Vec3[]): number[] {
  measureHand(shape, points);
  const palm = vec3.length(points[MIDDLE_KNUCKLE]);
  out[0] = THUMB_WEIGHT * shape.curls[0];
  for (let f = 1; f < 5; f++) {
    const tip = THUMB_TIP + 5 * f;
    out[3 * f - 2] = shape.curls[f];
    out[3 * f - 1] = GAP_WEIGHT * Math.min(APART, vec3.distance(points[tip], points[THUMB_TIP]) / palm);
    out[3 * f] = GAP_WEIGHT * Math.min(APART, vec3.distance(points[tip], points[tip - 5]) / palm);
  }
  return out;
}
