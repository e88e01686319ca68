import '@babylonjs/loaders/glTF/index.js';
import { ImportMeshAsync, type Mesh, type Scene } from '@babylonjs/core';
import { addProp, type Hands, instanceOf } from 'handfeel/babylon';

declare const scene: Scene;
declare const hands: Hands;
declare const dice: Mesh;

// #region prop
const { meshes } = await ImportMeshAsync('mug.gltf', scene);
const mug = meshes[0];
mug.position.set(-0.1, 1, 0.5);
addProp(hands, mug, { collider: 'hollow', size: 0.14, mass: 0.35 });
// #endregion

// #region instances
for (let i = 0; i < dice.thinInstanceCount; i++) addProp(hands, instanceOf(dice, i), { mass: 0.02 });
// #endregion
