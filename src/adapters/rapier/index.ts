export { rapierPhysics } from './physics.js';
export type { RapierBody, RapierModule, RapierWorld } from './types.js';
