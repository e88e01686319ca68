import { STRONG_PINCH, WIDEST_SENSED_PINCH } from '../hand/pinch.js';
import type { HandInput } from '../input/frame.js';
import { unit } from '../math/scalar.js';
import { isNumbers } from '../math/valid.js';
import type { Clock } from '../motion/clock.js';
import { type Button, open } from './button.js';
import { CLEAR_RISE, CLENCHED, FIST, HALF_CLENCHED, OPENING, PINCH, PINCHED, UNFOLDING } from './tuning.js';

function span(joints: number[], from: number, to: number): number {
  let square = 0;
  for (let axis = 0; axis < 3; axis++) square += (joints[from * 3 + axis] - joints[to * 3 + axis]) ** 2;
  return Math.sqrt(square);
}

/** Writes the pinch and the fist, each from 0 to 1 whatever the hand's size. Returns whether it could. */
export function measureFingers(levels: number[], joints: unknown, withoutIndex = false): boolean {
  if (!isNumbers(joints, 75)) return false;
  const palm = (span(joints, 0, 6) + span(joints, 0, 11)) / 2;
  if (!(palm > 1e-4)) return false;
  // A fist is only as closed as its straightest finger, so pointing is not one. The little finger tracks badly.
  let reach = 0;
  for (let knuckle = withoutIndex ? 11 : 6; knuckle < 21; knuckle += 5) {
    let length = span(joints, 0, knuckle);
    for (let bone = knuckle; bone < knuckle + 3; bone++) length += span(joints, bone, bone + 1);
    reach = Math.max(reach, span(joints, 0, knuckle + 3) / (length || 1));
  }
  levels[PINCH] = Math.max(0, 1 - span(joints, 4, 9) / palm);
  levels[FIST] = Math.min(1, (1 - reach) / 0.63);
  return true;
}

/** Returns the rule for a bare hand: it closes by pinch or fist, and opens relative to the tightest it has been. */
export function createFingerRule(fingers: Button, levels: number[], clock: Clock): (input: Partial<HandInput>) => void {
  // How curled the fingers were in the pinch, and from when a new one counts.
  const pinching = { fist: 0, from: 0 };
  return (input) => {
    const fist = levels[FIST];
    if (!fingers.closed) {
      // A sensor may count the thumb against any finger, so the joints must bear it out.
      const sensed = Math.min(unit(input.pinchStrength) / STRONG_PINCH, levels[PINCH] / (1 - WIDEST_SENSED_PINCH));
      // How near the hand is to closing in any way; it closes at 1.
      const nearness = Math.max(levels[PINCH] / PINCHED, sensed, fist / CLENCHED);
      fingers.value = Math.max(levels[PINCH], fist);
      fingers.trough = Math.min(fingers.trough, nearness);
      if (nearness < 1 || nearness - fingers.trough < CLEAR_RISE || clock.now < pinching.from) return;
      fingers.closed = fingers.analog = true;
      fingers.level = PINCH;
      fingers.peak = levels[PINCH];
      pinching.fist = fist;
    }
    // Fingertips part as a pinch rolls into a fist, and that is not letting go.
    const rolling = levels[PINCH] < fingers.releaseBelow && fist > Math.min(HALF_CLENCHED, pinching.fist + 0.1);
    if (fingers.level === PINCH && (rolling || fist >= CLENCHED)) {
      fingers.level = FIST;
      fingers.peak = fist;
    }
    const value = levels[fingers.level];
    fingers.value = value;
    // The peak rises slowly, so that jitter does not ratchet it up.
    const share = Math.min(1, clock.step / 0.05);
    if (value > fingers.peak) fingers.peak += share * (value - fingers.peak);
    if (value > fingers.peak - 0.05) pinching.fist += share * (fist - pinching.fist);
    fingers.releaseBelow = fingers.peak - OPENING;
    pinching.from = clock.now + UNFOLDING;
    if (value < fingers.releaseBelow) open(fingers, Infinity);
  };
}
