export { createSimulatedPlayer } from './player/player.js';
export type {
  CatchOptions,
  SimulatedHand,
  SimulatedPlayer,
  SimulatedPlayerOptions,
  ThrowAtOptions,
  ThrowOptions,
} from './player/player-api.js';
export { type SimulatedThrow, type SimulatedThrowOptions, simulateThrow } from './throw.js';
