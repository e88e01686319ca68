export { button } from './button.js';
export type { Button, ButtonEvent, ButtonEvents, ButtonOptions } from './button-api.js';
export { type ClimbableOptions, climbable } from './climbable.js';
export { hinge } from './hinge.js';
export type { Mechanism, MechanismEvents, MechanismOptions } from './mechanism/types.js';
export { slider } from './slider.js';
export { transformable } from './transformable.js';
export type { AxisLimits, Transformable, TransformableEvents, TransformableOptions } from './transformable-api.js';
