import type { Hands } from 'handfeel/three';

/** Seconds that no common frame rate divides, so that no later frame falls on the very end of a step. */
const ODD_REMAINDER = 0.00371;

/**
 * Puts physics' steps in a known phase with the frames to come. The time that one frame leaves unsimulated is carried
 * into the next for ever, and only a stall drops it. The frames have no hands, whose past is thus forgotten too.
 */
export function alignSteps(hands: Hands): void {
  for (const time of [-9, -6, -3]) hands.player.update({ time });
  hands.stepPhysics();
  hands.player.update({ time: -3 + ODD_REMAINDER });
  hands.stepPhysics();
}
