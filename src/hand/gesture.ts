import { STRONG_PINCH, WIDEST_SENSED_PINCH } from './pinch.js';
import type { Gesture } from './posing.js';

/** What a gesture is read from. */
export interface HandShape {
  /** Thumb to little finger: 0 is straight, 1 a fist. */
  curls: number[];
  /** From the thumb's tip to the index finger's, in palm lengths. */
  pinchGap: number;
  /** The sensor's own measure of a pinch, from 0 to 1. */
  pinchStrength?: number;
}

// A finger is straight in the first third of its travel and folded from a little past half. Between, it is neither.
const STRAIGHT = 0.36;
const FOLDED = 0.58;
// A thumb is out while its tip stands a third of a palm length beside the index knuckle.
const THUMB_OUT = 0.35;
const THUMB_ACROSS = 0.8;
// About two fingertips' thickness.
const PINCHED = 0.25;
// An index finger curled further than this is in a fist, wherever the thumb lies.
const CLENCHED = 0.77;
// So is one that is folded with the others and lags the middle finger by less than this: a pinch singles it out.
const ALIKE = 0.12;
const SLACK = 0.06;

export const GESTURES: readonly Gesture[] = ['pinch', 'open', 'fist', 'thumbs-up', 'point', 'finger-gun'];

/** Whether the shape makes this gesture. One that is `kept` from before gets slack, so noise cannot end it. */
function makes({ curls, pinchGap, pinchStrength = 0 }: HandShape, gesture: Gesture, kept: boolean): boolean {
  const slack = kept ? SLACK : 0;
  const thumb = curls[0];
  const index = curls[1];
  const others = Math.min(curls[2], curls[3], curls[4]);
  if (gesture === 'pinch') {
    const looseFist = Math.min(index, others) > FOLDED + slack && curls[2] - index < ALIKE - slack;
    const sensed = pinchStrength >= STRONG_PINCH - 2 * slack && pinchGap < WIDEST_SENSED_PINCH;
    return (sensed || pinchGap < PINCHED + 2 * slack) && index < CLENCHED + slack && !looseFist;
  }
  if (gesture === 'open')
    return Math.max(index, curls[2], curls[3], curls[4]) < STRAIGHT + slack && thumb < THUMB_ACROSS + slack;
  if (!GESTURES.includes(gesture) || others < FOLDED - slack) return false;
  const pointing = gesture === 'point' || gesture === 'finger-gun';
  const thumbOut = gesture === 'thumbs-up' || gesture === 'finger-gun';
  return (
    (pointing ? index < STRAIGHT + slack : index > FOLDED - slack) &&
    (thumbOut ? thumb < THUMB_OUT + slack : thumb >= THUMB_OUT - slack)
  );
}

export function readGesture(shape: HandShape, before: Gesture): Gesture {
  for (let i = 0; i < GESTURES.length; i++) {
    if (makes(shape, GESTURES[i], GESTURES[i] === before)) {
      // A pinch is the more particular shape, so it alone displaces a gesture that still holds.
      return i > 0 && makes(shape, before, true) ? before : GESTURES[i];
    }
  }
  return 'none';
}
