import RAPIER from '@dimforge/rapier3d-compat';
import { addProp, type Hands, instanceOf } from 'handfeel/three';
import type { InstancedMesh, Scene } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

declare const scene: Scene;
declare const world: RAPIER.World;
declare const hands: Hands<RAPIER.RigidBody>;
declare const dice: InstancedMesh;

// #region prop
const { scene: mug } = await new GLTFLoader().loadAsync('mug.gltf');
mug.position.set(0.1, 1, -0.3);
scene.add(mug);
addProp(hands, mug, { rapier: RAPIER, world, collider: 'hollow', size: 0.14, mass: 0.35 });
// #endregion

// #region instances
for (let i = 0; i < dice.count; i++) addProp(hands, instanceOf(dice, i), { rapier: RAPIER, world, mass: 0.02 });
// #endregion
