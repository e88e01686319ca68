import type { GraspRecord } from './registry.js';

// A control that has eased off stays on a line above this value, and a bare hand above this curl. One at rest has 0.3.
const LOOSEST_CONTROL = 0.2;
const LOOSEST_CURL = 0.42;
const MIDDLE = 2;
const RING = 3;
// In the player's metres a second. A hand that opens at a higher speed is throwing, and that must not wait.
const FASTEST_LOOSENING = 1;

function isPartlyClosed({ hand, control }: GraspRecord): boolean {
  if (control !== 'fingers') return !!control && hand.tracking.controls[control].value > LOOSEST_CONTROL;
  const { jointed, shape } = hand.fingers;
  return jointed && Math.min(shape.curls[MIDDLE], shape.curls[RING]) > LOOSEST_CURL;
}

/** For a control that has just opened: keeps the hand loosely on its line, if it can. Says whether it did. */
export function loosen(grasp: GraspRecord): boolean {
  const { handle, hand } = grasp;
  const onLine = !!handle.gripPoint?.end && !handle.gripPoint.aims;
  handle.loose = onLine && hand.motion.smoothedSpeed < FASTEST_LOOSENING && isPartlyClosed(grasp);
  return handle.loose;
}

/** Whether a hand that was loose has now opened altogether. */
export const hasSlippedOff = (grasp: GraspRecord): boolean => grasp.handle.loose && !isPartlyClosed(grasp);
