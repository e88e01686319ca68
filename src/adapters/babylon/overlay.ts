import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Overlay, OverlayGeometry } from '../scene/engine.js';

const NAME = 'handfeel debug';

function createMesh(scene: Scene): Mesh & { material: StandardMaterial } {
  const material = new StandardMaterial(NAME, scene);
  Object.assign(material, { disableLighting: true, backFaceCulling: false, fogEnabled: false });
  material.emissiveColor.set(1, 1, 1);
  return Object.assign(new Mesh(NAME, scene), { material, alwaysSelectAsActiveMesh: true, isPickable: false });
}

export function createOverlay(scene: Scene, { positions, colors, indices, hiddenOpacity }: OverlayGeometry): Overlay {
  const inScene = new Float32Array(positions.length);
  const meshes = [createMesh(scene), createMesh(scene)];
  const [seen, hidden] = meshes;
  seen.setVerticesData(VertexBuffer.PositionKind, inScene, true);
  seen.setVerticesData(VertexBuffer.ColorKind, colors, true, 3);
  seen.setIndices(indices);
  seen.geometry?.applyToMesh(hidden);
  Object.assign(hidden.material, { alpha: hiddenOpacity, depthFunction: Constants.ALWAYS });
  for (const mesh of meshes) {
    mesh.setEnabled(false);
    // A submesh that draws only a part of its mesh needs bounds of its own.
    mesh.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
  }

  return {
    draw(vertexCount, indexCount) {
      for (const mesh of meshes) {
        mesh.setEnabled(indexCount > 0);
        mesh.subMeshes[0].indexCount = indexCount;
      }
      if (indexCount === 0) return;
      const z = scene.useRightHandedSystem ? 1 : -1;
      for (let at = 0; at < 3 * vertexCount; at++) inScene[at] = at % 3 === 2 ? z * positions[at] : positions[at];
      seen.updateVerticesData(VertexBuffer.PositionKind, inScene);
      seen.updateVerticesData(VertexBuffer.ColorKind, colors);
    },
    dispose() {
      for (const mesh of meshes) mesh.dispose(false, true);
    },
  };
}
