import '@babylonjs/core/Rendering/outlineRenderer.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { createPose } from '../../math/pose.js';
import type { Ghost } from '../scene/engine.js';
import { isInstance } from './instances.js';
import { type IsSeparate, meshesOf } from './meshes.js';
import { getWorldPose, setWorldPose } from './transforms.js';

/** A translucent copy of a node. It shares the node's geometry and materials, so it brings no shader of its own. */
export function createGhost(node: TransformNode, isSeparate: IsSeparate): Ghost {
  const root = new TransformNode('handfeel ghost', node.getScene());
  setWorldPose(root, getWorldPose(createPose(), node));
  const toRoot = root.computeWorldMatrix(true).clone().invert();
  const look = { renderOverlay: true, overlayColor: new Color3(0.56, 0.83, 1), overlayAlpha: 0.3, visibility: 0.15 };
  const parts: [TransformNode, Mesh][] = meshesOf(node, isSeparate)
    .filter((mesh) => mesh.isVisible && mesh.isEnabled())
    .map((mesh) => [mesh, mesh.isAnInstance ? (mesh as InstancedMesh).sourceMesh : (mesh as Mesh)]);
  if (isInstance(node)) parts.push([node, node.mesh]);
  for (const [placed, { geometry, material, sideOrientation, layerMask }] of parts) {
    const copy = new Mesh(root.name, root.getScene(), root);
    geometry?.applyToMesh(copy);
    Object.assign(copy, look, { material, sideOrientation, layerMask, isPickable: false });
    copy.setPreTransformMatrix(placed.computeWorldMatrix(true).multiply(toRoot));
  }
  return { setPose: (pose) => setWorldPose(root, pose), dispose: () => root.dispose() };
}
