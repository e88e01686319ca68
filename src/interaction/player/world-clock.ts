import type { PlayerRecord } from './record.js';

// Another player takes over the clock once its keeper has sent nothing for this long.
const SILENCE_SECONDS = 0.25;

/** What one player has seen of the world's time. */
interface Observation {
  /** The world's time at that player's last frame. */
  time: number;
  /** For how many of that player's own seconds it has stood still. */
  silence: number;
}

/**
 * The world's time. Players' frames come on clocks of their own, so one player alone, the keeper, moves it on. That is
 * the default player whenever it sends frames.
 */
export class WorldClock {
  /** Seconds of play. It starts at 0, never runs back, and skips pauses. */
  time = 0;
  #keeper: PlayerRecord | undefined;
  readonly #observations = new WeakMap<PlayerRecord, Observation>();

  /**
   * Takes in one player's frame. `advanced`: that player is the keeper, and time has moved on. `stalled`: the keeper
   * has sent nothing since this player's last frame. `running`: it has.
   */
  tick(player: PlayerRecord): 'advanced' | 'stalled' | 'running' {
    const { elapsed } = player.tracking;
    const seen = this.#observations.get(player) ?? { time: Number.NaN, silence: 0 };
    this.#observations.set(player, seen);
    seen.silence = this.time === seen.time ? seen.silence + elapsed : 0;
    if (player.isDefault || !this.#keeper || this.#keeper.removed || seen.silence > SILENCE_SECONDS) {
      this.#keeper = player;
    }
    if (this.#keeper === player) {
      this.time += elapsed;
      seen.silence = 0;
    }
    seen.time = this.time;
    if (this.#keeper === player) return 'advanced';
    return seen.silence > 0 ? 'stalled' : 'running';
  }
}
