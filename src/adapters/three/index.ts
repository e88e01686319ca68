export type { HumanBoneName } from '../../avatar/body-names.js';
export type { AvatarRig, AvatarRigOptions, HandRig, HandRigOptions } from '../../avatar/rig-api.js';
export type { BoneName } from '../../hand/rig/names.js';
export type { RetargetOptions } from '../../hand/rig/retarget.js';
export type { GripNode } from '../scene/grip-nodes.js';
export type { Prop, PropOptions } from '../scene/prop.js';
export type { ObjectOptions, SceneEvents, SceneSocketOptions } from '../scene/scene-hands-api.js';
export { addProp, type RapierPropOptions } from './add-prop.js';
export { createHands } from './create-hands.js';
export type { Hands, HandsOptions, Renderer } from './hands-api.js';
export { type Instance, instanceOf } from './instances.js';
export { createAvatarRig } from './skin/avatar-rig.js';
export type { HandMesh } from './skin/hand-mesh.js';
export { createHandRig } from './skin/hand-rig.js';
export type { VrmModel } from './skin/humanoid-source.js';

export { loadHandMesh } from './skin/load-hand-mesh.js';
