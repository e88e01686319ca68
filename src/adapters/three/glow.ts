import { Mesh, MeshBasicMaterial, Object3D } from 'three';
import { isInstance } from './instances.js';
import { type IsSeparate, meshesOf, VEIL } from './meshes.js';

interface Glow {
  show(object: Object3D, lit: boolean, isSeparate: IsSeparate): void;
  dispose(): void;
}

const isPlainlyDrawn = (mesh: Mesh): boolean =>
  !('isSkinnedMesh' in mesh || 'isInstancedMesh' in mesh || 'isBatchedMesh' in mesh) &&
  [mesh.material].flat().some(({ visible }) => visible);

/** The default highlight: a veil over each mesh, so that the app's materials, which may be shared, stay as they are. */
export function createGlow(): Glow {
  const veils = new Map<Object3D, Mesh[]>();
  const material = new MeshBasicMaterial({
    color: 0xffe9a0,
    opacity: 0.4,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetUnits: -4,
  });

  function veil(mesh: Mesh, parent: Object3D): Mesh {
    // A clone of a highlighted object must not glow for good.
    const inert = { name: VEIL, raycast() {}, clone: () => new Object3D() };
    const copy: Mesh = Object.assign(new Mesh(mesh.geometry, material), inert);
    copy.morphTargetInfluences = mesh.morphTargetInfluences ?? copy.morphTargetInfluences;
    copy.layers.mask = mesh.layers.mask;
    parent.add(copy);
    return copy;
  }

  return {
    show(object, lit, isSeparate) {
      for (const old of veils.get(object) ?? []) old.removeFromParent();
      veils.delete(object);
      if (!lit) return;
      const meshes = meshesOf(object, isSeparate).filter(isPlainlyDrawn);
      const added = meshes.map((mesh) => veil(mesh, mesh));
      if (isInstance(object)) added.push(veil(object.mesh, object));
      veils.set(object, added);
    },
    dispose: () => material.dispose(),
  };
}
