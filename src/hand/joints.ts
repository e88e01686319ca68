import type { FingerName } from './posing.js';

// All of src/hand works on a right hand, and mirrors a left one on the way in and out.
// In the wrist's frame the fingers lie along -Z, the palm faces -Y and the thumb is at -X.

export const JOINTS = 25;
export const THUMB_TIP = 4;
export const INDEX_KNUCKLE = 6;
export const INDEX_TIP = 9;
export const MIDDLE_KNUCKLE = 11;
export const LITTLE_KNUCKLE = 21;

export const FINGER_NAMES: readonly FingerName[] = ['thumb', 'index', 'middle', 'ring', 'little'];

/** The first of a finger's three bones, among the WebXR joints. Its tip is three further on. */
export const knuckleOf = (finger: number): number => finger * 5 + 1;

/** Knuckles and metacarpals hang from the wrist. */
export const parentOf = (joint: number): number => (joint % 5 < 2 ? 0 : joint - 1);

/** Where the hand model's straight index finger ends, in the right grip's frame. */
export const POINTING_FINGERTIP = [0.019, -0.097, -0.053] as const;
