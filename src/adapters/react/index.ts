export { useHands, useHandsEvent } from './context.js';
export { Grabbable, type GrabbableProps } from './grabbable.js';
export { Hands, type HandsProps } from './hands.js';
export { type GrabbableHandlers, type UseGrabbableOptions, useGrabbable } from './use-grabbable.js';
