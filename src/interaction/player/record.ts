import type { Warn } from '../../errors/warn.js';
import type { Character, Player } from '../handles.js';
import { PlayerTracking } from './tracking.js';

/** What the interaction knows of one player, apart from the hands. */
export class PlayerRecord {
  readonly handle: Player;
  readonly tracking: PlayerTracking;
  removed = false;

  constructor(
    public character: Character,
    /** Whether this is the player that `interaction.update` feeds. */
    readonly isDefault: boolean,
    warn: Warn,
    createHandle: (player: PlayerRecord) => Player,
  ) {
    this.tracking = new PlayerTracking(warn);
    this.handle = createHandle(this);
  }
}
