import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import { createPose } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import { type DrawnMesh, shapeFromMeshes } from '../scene/shape-from-meshes.js';
import { findInstance, isInstance } from './instances.js';
import { getWorldPose } from './transforms.js';

/** The name of the meshes that draw a highlight. */
export const VEIL = 'handfeel highlight';

/** Whether a descendant is no part of the object, because it is a grabbable itself. */
export type IsSeparate = (descendant: TransformNode) => boolean;

export function meshesOf(node: Node, isSeparate: IsSeparate, found: AbstractMesh[] = []): AbstractMesh[] {
  if (node instanceof AbstractMesh && node.name !== VEIL) found.push(node);
  for (const child of node.getChildren()) if (!isSeparate(child as TransformNode)) meshesOf(child, isSeparate, found);
  return found;
}

/** In the mesh's own frame, as its bones and morph targets pose it now. */
function pointsOf(mesh: AbstractMesh): ArrayLike<number> {
  const { skeleton, morphTargetManager } = mesh;
  if (!skeleton && !morphTargetManager) return mesh.getVerticesData('position') ?? [];
  skeleton?.prepare(true);
  return mesh.getPositionData(true, true) ?? [];
}

/** Where a mesh is drawn: once, or for each of its thin instances. */
function matricesOf(mesh: AbstractMesh, isSeparate: IsSeparate): Matrix[] {
  const world = mesh.computeWorldMatrix(true);
  if (!mesh.hasThinInstances) return [world];
  return (mesh as Mesh).thinInstanceGetWorldMatrices().flatMap((matrix, index) => {
    const node = findInstance(mesh, index);
    return index >= (mesh as Mesh).thinInstanceCount || (node && isSeparate(node)) ? [] : matrix.multiply(world);
  });
}

function drawnAt(mesh: AbstractMesh, matrices: Matrix[]): DrawnMesh[] {
  const points = pointsOf(mesh);
  const toRightHanded = Matrix.Scaling(1, 1, mesh.getScene().useRightHandedSystem ? 1 : -1);
  return matrices.map((matrix) => ({ points, indices: mesh.getIndices(), matrix: matrix.multiply(toRightHanded).m }));
}

export function shapeOf(node: TransformNode, isSeparate: IsSeparate): Shape | undefined {
  const pose = getWorldPose(createPose(), node);
  const drawn = meshesOf(node, isSeparate).flatMap((mesh) => drawnAt(mesh, matricesOf(mesh, isSeparate)));
  if (isInstance(node)) drawn.push(...drawnAt(node.mesh, [node.computeWorldMatrix(true)]));
  return shapeFromMeshes(drawn, pose);
}
