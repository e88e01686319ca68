export { hinge } from './hinge.js';
export type { Mechanism, MechanismEvents, MechanismOptions } from './mechanism/types.js';
export { slider } from './slider.js';
