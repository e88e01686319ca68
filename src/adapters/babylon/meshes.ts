import '@babylonjs/core/Rendering/outlineRenderer.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { createPose, toLocal, type Vec3 } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import { shapeFromMeshes } from '../scene/shape-from-meshes.js';
import { flipVec3 } from './handedness.js';
import { getWorldPose } from './transforms.js';

type Overlay = Pick<AbstractMesh, 'renderOverlay' | 'overlayColor' | 'overlayAlpha'>;

const meshesOf = (node: TransformNode): AbstractMesh[] =>
  node instanceof AbstractMesh ? [node, ...node.getChildMeshes()] : node.getChildMeshes();

export function shapeOf(node: TransformNode): Shape | undefined {
  const pose = getWorldPose(createPose(), node);
  const leftHanded = !node.getScene().useRightHandedSystem;
  function verticesOf(mesh: AbstractMesh): Vec3[] {
    const places = mesh.getVerticesData('position') ?? [];
    const matrix = mesh.computeWorldMatrix(true);
    return Array.from({ length: places.length / 3 }, (_, i) => {
      const point = Vector3.TransformCoordinates(Vector3.FromArray(places, 3 * i), matrix).asArray();
      return toLocal(point, pose, leftHanded ? flipVec3(point) : point);
    });
  }
  return shapeFromMeshes(meshesOf(node).map(verticesOf));
}

/** The default highlight: Babylon's own overlay, so that the app's materials, which may be shared, stay as they are. */
export function createGlow(): (node: TransformNode, lit: boolean) => void {
  const glow: Overlay = { renderOverlay: true, overlayColor: new Color3(1, 0.91, 0.63), overlayAlpha: 0.4 };
  const before = new Map<TransformNode, [AbstractMesh, Overlay][]>();
  return (node, lit) => {
    for (const [mesh, overlay] of before.get(node) ?? []) Object.assign(mesh, overlay);
    before.delete(node);
    if (!lit) return;
    const saved = meshesOf(node).map((mesh): [AbstractMesh, Overlay] => {
      const { renderOverlay, overlayColor, overlayAlpha } = mesh;
      return [Object.assign(mesh, glow), { renderOverlay, overlayColor, overlayAlpha }];
    });
    before.set(node, saved);
  };
}
