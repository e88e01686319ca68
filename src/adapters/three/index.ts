export type { BoneName } from '../../hand/rig/names.js';
export type { RetargetOptions } from '../../hand/rig/retarget.js';
export type { ObjectOptions, SceneEvents } from '../scene/scene-hands-api.js';
export { createHands } from './create-hands.js';
export type { Hands, HandsOptions, Renderer } from './hands-api.js';
export { type Instance, instanceOf } from './instances.js';
export type { HandMesh } from './skin/hand-mesh.js';
export { createHandRig, type HandRig, type HandRigOptions } from './skin/hand-rig.js';
export { loadHandMesh } from './skin/load-hand-mesh.js';
