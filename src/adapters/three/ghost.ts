import { Group, Mesh, MeshBasicMaterial, type Object3D } from 'three';
import { createPose } from '../../math/pose.js';
import type { Ghost } from '../scene/engine.js';
import { isInstance } from './instances.js';
import { type IsSeparate, matricesOf, meshesOf } from './meshes.js';
import { getWorldPose, setWorldPose } from './transforms.js';

// One for all ghosts, so that its shader is compiled once.
let material: MeshBasicMaterial | undefined;

const isShown = (node: Object3D | null): boolean => !node || (node.visible && isShown(node.parent));

/** A translucent copy of an object, which shares its geometry. */
export function createGhost(scene: Object3D, object: Object3D, isSeparate: IsSeparate): Ghost {
  material ??= new MeshBasicMaterial({ color: 0x8fd3ff, opacity: 0.35, transparent: true, depthWrite: false });
  const root = new Group();
  root.name = 'handfeel ghost';
  scene.add(root);
  setWorldPose(root, getWorldPose(createPose(), object));
  root.updateWorldMatrix(true, false);
  object.updateMatrixWorld(true);
  const toRoot = root.matrixWorld.clone().invert();
  const parts = meshesOf(object, isSeparate)
    .filter((mesh) => isShown(mesh) && [mesh.material].flat().some(({ visible }) => visible))
    .flatMap((mesh) => matricesOf(mesh, isSeparate).map((matrix) => ({ mesh, matrix })));
  if (isInstance(object)) parts.push({ mesh: object.mesh, matrix: object.matrixWorld });
  for (const { mesh, matrix } of parts) {
    const copy = Object.assign(new Mesh(mesh.geometry, material), { matrixAutoUpdate: false, raycast() {} });
    copy.matrix.multiplyMatrices(toRoot, matrix);
    copy.matrixWorldNeedsUpdate = true;
    copy.morphTargetInfluences = mesh.morphTargetInfluences ?? copy.morphTargetInfluences;
    copy.layers.mask = mesh.layers.mask;
    root.add(copy);
  }
  return { setPose: (pose) => setWorldPose(root, pose), dispose: () => root.removeFromParent() };
}
