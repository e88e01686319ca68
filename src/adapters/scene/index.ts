export type { HandSkin } from '../../hand/rig/skin.js';
export type { PointerView } from '../pointer/view.js';
export { createSceneHands } from './create-scene-hands.js';
export type { DrawnHand, Ghost, Overlay, OverlayGeometry, SceneEngine } from './engine.js';
export type { GripNode } from './grip-nodes.js';
export { loadSkinnedHand } from './load-skinned-hand.js';
export type { InScene, SceneHand, ScenePlayer, SceneSocket } from './scene-handles.js';
export type {
  ObjectOptions,
  SceneEvents,
  SceneHands,
  SceneHandsOptions,
  SceneSocketOptions,
} from './scene-hands-api.js';
export { type DrawnMesh, shapeFromMeshes } from './shape-from-meshes.js';
export type { HandBones, SkinnedHand } from './skinned-hand.js';
