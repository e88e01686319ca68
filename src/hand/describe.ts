import { refuse } from '../errors/refuse.js';
import type { Side } from '../input/frame.js';
import { createPose } from '../math/pose.js';
import { readGesture } from './gesture.js';
import { measureHand } from './measure.js';
import { namedGestures } from './named-gestures.js';
import type { FingerName, Gesture } from './posing.js';
import { createPoints, findWrist } from './wrist-frame.js';

export interface HandDescription {
  gesture: Gesture;
  /** 0 is straight and 1 as in a fist. The thumb's says how far it lies across the palm. */
  curls: Record<FingerName, number>;
  /** From the thumb's tip to the index finger's, in palm lengths (wrist to middle knuckle). */
  pinchGap: number;
}

const points = /* @__PURE__ */ createPoints();
const wrist = /* @__PURE__ */ createPose();

/**
 * Reads a hand's shape from the positions of its 25 WebXR joints, in any frame and at any size.
 * Joints that hold NaN, as after a tracking loss, give `none` and curls of 0.
 */
export function describeHand(joints: ArrayLike<number>, side: Side): HandDescription {
  if (joints?.length !== 75) refuse('describeHand needs 75 numbers: x, y, z of 25 joints');
  if (side !== 'left' && side !== 'right') refuse("describeHand needs 'left' or 'right'");
  const shape = { curls: [0, 0, 0, 0, 0], pinchGap: 1 };
  const usable = findWrist(wrist, points, joints, side);
  if (usable) measureHand(shape, points);
  const [thumb, index, middle, ring, little] = shape.curls;
  return {
    gesture: usable
      ? (namedGestures.read?.({ jointed: true, points, shape }, 'none') ?? readGesture(shape, 'none'))
      : 'none',
    curls: { thumb, index, middle, ring, little },
    pinchGap: shape.pinchGap,
  };
}
