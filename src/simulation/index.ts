export type { ThrowStyle } from './arm-styles.js';
export { createSimulatedPlayer } from './player/player.js';
export type {
  CatchOptions,
  Gravity,
  SimulatedHand,
  SimulatedPlayer,
  SimulatedPlayerOptions,
  ThrowAtOptions,
  ThrowOptions,
  Watched,
} from './player/player-api.js';
export { type SimulatedThrow, type SimulatedThrowOptions, simulateThrow } from './throw.js';
export type { ThrowTracking } from './throw-tracking.js';
