import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { WebXRDefaultExperience } from '@babylonjs/core/XR/webXRDefaultExperience.js';
import type { WebXRExperienceHelper } from '@babylonjs/core/XR/webXRExperienceHelper.js';
import type { Hand } from '../../interaction/handles.js';
import type { Pose, Vec3 } from '../../math/pose.js';
import type { SceneHands, SceneHandsOptions } from '../scene/scene-hands-api.js';

export interface HandsOptions extends SceneHandsOptions<TransformNode, PhysicsBody> {
  scene: Scene;
  /** Without it there are no headset hands, only mouse and touch. */
  xr?: WebXRDefaultExperience | WebXRExperienceHelper;
}

/**
 * The hands in a Babylon.js scene, which runs them in `scene.render()`. Options, events, sockets and targets are in
 * the scene's coordinates.
 */
export interface Hands
  extends Omit<SceneHands<TransformNode, PhysicsBody>, 'update' | 'beforeStep' | 'stepPhysics' | 'draw'> {
  /** A hand's skinned mesh, to tint or dress. Undefined until that hand has been seen and its mesh has loaded. */
  meshOf(hand: Hand): Mesh | undefined;
  /**
   * Takes a point, velocity or pose from the scene's coordinates to the right-handed ones of `Grabbable`, `Hand` and
   * `InputFrame`, or back. In a right-handed scene it returns its argument.
   */
  convert<Value extends Vec3 | Pose>(value: Value): Value;
}
