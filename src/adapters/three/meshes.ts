import { Mesh, MeshBasicMaterial, type Object3D, Vector3 } from 'three';
import { createPose, toLocal, type Vec3 } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import { shapeFromMeshes } from '../scene/shape-from-meshes.js';
import { getWorldPose } from './transforms.js';

const GLOW = 'handfeel highlight';

function meshesOf(object: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  object.traverse((part) => (part as Mesh).isMesh && part.name !== GLOW && meshes.push(part as Mesh));
  return meshes;
}

const isPlainlyDrawn = (mesh: Mesh): boolean =>
  !('isSkinnedMesh' in mesh || 'isInstancedMesh' in mesh || 'isBatchedMesh' in mesh) &&
  [mesh.material].flat().some(({ visible }) => visible);

export function shapeOf(object: Object3D): Shape | undefined {
  const pose = getWorldPose(createPose(), object);
  const vertex = new Vector3();
  object.updateWorldMatrix(false, true);
  const verticesOf = (mesh: Mesh): Vec3[] =>
    Array.from({ length: mesh.geometry.attributes.position?.count ?? 0 }, (_, i) => {
      const point = mesh.getVertexPosition(i, vertex).applyMatrix4(mesh.matrixWorld).toArray();
      return toLocal(point, pose, point);
    });
  return shapeFromMeshes(meshesOf(object).map(verticesOf));
}

/** The default highlight: a veil over each mesh, so that the app's materials, which may be shared, stay as they are. */
export function createGlow(): { show(object: Object3D, lit: boolean): void; dispose(): void } {
  const veils = new Map<Object3D, Mesh[]>();
  const material = new MeshBasicMaterial({
    color: 0xffe9a0,
    opacity: 0.4,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetUnits: -4,
  });

  function veil(mesh: Mesh): Mesh {
    const copy = Object.assign(new Mesh(mesh.geometry, material), { name: GLOW, raycast() {} });
    copy.morphTargetInfluences = mesh.morphTargetInfluences;
    copy.layers.mask = mesh.layers.mask;
    mesh.add(copy);
    return copy;
  }

  return {
    show(object, lit) {
      for (const old of veils.get(object) ?? []) old.removeFromParent();
      if (lit) veils.set(object, meshesOf(object).filter(isPlainlyDrawn).map(veil));
      else veils.delete(object);
    },
    dispose: () => material.dispose(),
  };
}
