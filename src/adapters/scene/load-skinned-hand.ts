import type { Hand } from '../../interaction/handles.js';
import type { SkinnedHand } from './skinned-hand.js';

/** Loads the default hand's mesh and posing, which a bundler keeps in a chunk of their own. */
export const loadSkinnedHand = async (hand: Hand): Promise<SkinnedHand> =>
  (await import('./skinned-hand.js')).createSkinnedHand(hand);
