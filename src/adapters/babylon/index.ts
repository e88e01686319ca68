export type { Prop, PropOptions } from '../scene/prop.js';
export type { ObjectOptions, SceneEvents } from '../scene/scene-hands-api.js';
export { addProp } from './add-prop.js';
export { createHands } from './create-hands.js';
export type { Hands, HandsOptions } from './hands-api.js';
export { havokPhysics } from './havok.js';
export { type Instance, instanceOf } from './instances.js';
