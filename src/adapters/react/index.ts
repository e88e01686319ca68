export type { GripNode } from '../scene/grip-nodes.js';
export type { PropOptions } from '../scene/prop.js';
export { useHands, useHandsEvent } from './context.js';
export { Grabbable, type GrabbableProps } from './grabbable.js';
export type { GrabbableHandlers } from './handlers.js';
export { Hands, type HandsProps } from './hands.js';
export { Prop, type PropProps } from './prop.js';
export { Socket, type SocketProps } from './socket.js';
export {
  type UseButtonOptions,
  type UseMechanismOptions,
  type UseTransformableOptions,
  useButton,
  useClimbable,
  useHinge,
  useSlider,
  useTransformable,
} from './use-behavior.js';
export { type UseGrabbableOptions, useGrabbable } from './use-grabbable.js';
export { type UseSocketOptions, useSocket } from './use-socket.js';
