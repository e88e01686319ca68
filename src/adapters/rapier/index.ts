export { rapierPhysics } from './physics.js';
export type { RapierBody, RapierWorld } from './types.js';
