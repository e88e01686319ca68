import type { Behavior } from '../behavior.js';
import { followHands, resetOffsets } from './follow-hands.js';

/**
 * Stands in for `carry` on a body that joints anchor to the world, such as a door. The hand pulls it by the place where
 * it took hold, the joints decide where it goes, and it swings on when let go.
 */
export const pull: Behavior = {
  throws: true,
  grab: resetOffsets,
  update: (hold) => followHands(hold),
  release: resetOffsets,
};
