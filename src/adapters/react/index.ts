export type { PropOptions } from '../scene/prop.js';
export { useHands, useHandsEvent } from './context.js';
export { Grabbable, type GrabbableProps } from './grabbable.js';
export type { GrabbableHandlers } from './handlers.js';
export { Hands, type HandsProps } from './hands.js';
export { Prop, type PropProps } from './prop.js';
export { type UseGrabbableOptions, useGrabbable } from './use-grabbable.js';
