import type { Wearer } from '../../avatar/stance.js';
import { refuse } from '../../errors/refuse.js';
import { handsByHandle } from '../../interaction/hand/by-handle.js';
import type { Player } from '../../interaction/handles.js';
import { modelOf } from '../../interaction/model-of.js';

/** An avatar runs on its player's clock, so that a replay poses it the same way every time. */
export function wearerOf(player: Player): Wearer {
  const { hand } = handsByHandle.get(player?.left) ?? refuse('createAvatarRig needs a player, such as hands.player');
  return { player, models: [modelOf(player.left), modelOf(player.right)], clock: hand.player.tracking };
}
