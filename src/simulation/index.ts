export { createSimulatedPlayer } from './player/player.js';
export type {
  CatchOptions,
  SimulatedHand,
  SimulatedPlayer,
  SimulatedPlayerOptions,
  ThrowAtOptions,
  ThrowOptions,
} from './player/player-api.js';
