import { vec3 } from 'gl-matrix';
import type { Side } from '../input/frame.js';
import { createPose, type Vec3 } from '../math/pose.js';
import { type HandShape, readGesture } from './gesture.js';
import { knuckleOf } from './joints.js';
import type { FingerName, Gesture } from './posing.js';
import { createPoints, findWrist } from './wrist-frame.js';

export interface HandDescription {
  gesture: Gesture;
  /** 0 is straight and 1 as in a fist. The thumb's says how far it lies across the palm. */
  curls: Record<FingerName, number>;
  /** From the thumb's tip to the index finger's, in palm lengths (wrist to middle knuckle). */
  pinchGap: number;
}

// Radians from the palm to a finger's outer two bones: held straight, and from there to a fist.
const STRAIGHT = 0.3;
const TRAVEL = 3.4;
const USUAL_BEND = 0.8;
// Palm lengths: how far beside the index knuckle a spread thumb's tip is, and from there to across the palm.
const THUMB_OUT = 0.75;
const THUMB_TRAVEL = 1.2;
const TURN = 2 * Math.PI;

/** Measures joints given in the wrist's frame, by angles and ratios so that size does not matter. */
export function measureHand(out: HandShape, points: Vec3[]): void {
  const palm = Math.sqrt(vec3.squaredLength(points[11]));
  const thumbAcross = (points[4][0] - points[6][0]) / palm;
  out.curls[0] = Math.min(1, Math.max(0, (thumbAcross + THUMB_OUT) / THUMB_TRAVEL));
  out.pinchGap = Math.sqrt(vec3.squaredDistance(points[4], points[9])) / palm;
  for (let finger = 1; finger < 5; finger++) {
    const knuckle = knuckleOf(finger);
    // Seen from the side and signed, so that spread does not count and the jitter of inner joints cancels out.
    let bend = 0;
    for (let j = knuckle; j < knuckle + 3; j++) {
      const down = points[j][1] - points[j + 1][1];
      const ahead = points[j][2] - points[j + 1][2];
      if (!down && !ahead) continue;
      const turn = Math.atan2(down, ahead) - bend;
      // The last bone is short and the worst tracked, so it counts half.
      bend += (turn - TURN * Math.round((turn - USUAL_BEND) / TURN)) * (j === knuckle + 2 ? 0.5 : 1);
    }
    out.curls[finger] = Math.min(1, Math.max(0, (bend - STRAIGHT) / TRAVEL));
  }
}

const points = /* @__PURE__ */ createPoints();
const wrist = /* @__PURE__ */ createPose();

/**
 * Reads a hand's shape from the positions of its 25 WebXR joints, in any frame and at any size.
 * Joints that hold NaN, as after a tracking loss, give `none` and curls of 0.
 */
export function describeHand(joints: ArrayLike<number>, side: Side): HandDescription {
  if (joints?.length !== 75) throw new TypeError('handfeel: describeHand needs 75 numbers: x, y, z of 25 joints.');
  if (side !== 'left' && side !== 'right') throw new TypeError("handfeel: describeHand needs 'left' or 'right'.");
  const shape = { curls: [0, 0, 0, 0, 0], pinchGap: 1 };
  const usable = findWrist(wrist, points, joints, side);
  if (usable) measureHand(shape, points);
  const [thumb, index, middle, ring, little] = shape.curls;
  return {
    gesture: usable ? readGesture(shape, 'none') : 'none',
    curls: { thumb, index, middle, ring, little },
    pinchGap: shape.pinchGap,
  };
}
