import { type InstancedMesh, Matrix4, type Mesh, type Object3D, type SkinnedMesh, Vector3 } from 'three';
import { createPose } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import { type DrawnMesh, shapeFromMeshes } from '../scene/shape-from-meshes.js';
import { findInstance, isInstance } from './instances.js';
import { getWorldPose } from './transforms.js';

/** The name of the meshes that draw a highlight. */
export const VEIL = 'handfeel highlight';

/** Whether a descendant is no part of the object, because it is a grabbable itself. */
export type IsSeparate = (descendant: Object3D) => boolean;

/** Text is often a mesh whose points have no Z. */
const isFlat = (mesh: Mesh): boolean => mesh.geometry.attributes.position?.itemSize === 2;

export function meshesOf(object: Object3D, isSeparate: IsSeparate, found: Mesh[] = []): Mesh[] {
  if ((object as Mesh).isMesh && object.name !== VEIL && !isFlat(object as Mesh)) found.push(object as Mesh);
  for (const child of object.children) if (!isSeparate(child)) meshesOf(child, isSeparate, found);
  return found;
}

/** In the mesh's own frame, as its bones and morph targets pose it now. */
function pointsOf(mesh: Mesh): ArrayLike<number> {
  const { position } = mesh.geometry.attributes;
  if (!position) return [];
  const { skeleton } = mesh as SkinnedMesh;
  const posed = skeleton || mesh.morphTargetInfluences?.some(Boolean);
  if (!posed && position.array instanceof Float32Array && position.itemSize === 3 && !('data' in position)) {
    return position.array;
  }
  for (const bone of skeleton?.bones ?? []) bone.updateWorldMatrix(true, false);
  const points = new Float32Array(3 * position.count);
  const vertex = new Vector3();
  for (let i = 0; i < position.count; i++) mesh.getVertexPosition(i, vertex).toArray(points, 3 * i);
  return points;
}

/** Where a mesh is drawn: once, or for each of its instances. */
export function matricesOf(mesh: Mesh, isSeparate: IsSeparate): Matrix4[] {
  const instanced = mesh as InstancedMesh;
  if (!instanced.isInstancedMesh) return [mesh.matrixWorld];
  return Array.from({ length: instanced.count }, (_, index) => {
    const node = findInstance(instanced, index);
    if (node && isSeparate(node)) return [];
    const matrix = new Matrix4();
    instanced.getMatrixAt(index, matrix);
    return matrix.premultiply(mesh.matrixWorld);
  }).flat();
}

function drawnAt(mesh: Mesh, matrices: Matrix4[]): DrawnMesh[] {
  const points = pointsOf(mesh);
  return matrices.map(({ elements }) => ({ points, indices: mesh.geometry.index?.array, matrix: elements }));
}

export function shapeOf(object: Object3D, isSeparate: IsSeparate): Shape | undefined {
  const pose = getWorldPose(createPose(), object);
  // Unlike `updateWorldMatrix`, this also brings a skinned mesh's bind matrix up to date.
  object.updateMatrixWorld(true);
  const drawn = meshesOf(object, isSeparate).flatMap((mesh) => drawnAt(mesh, matricesOf(mesh, isSeparate)));
  if (isInstance(object)) drawn.push(...drawnAt(object.mesh, [object.matrixWorld]));
  return shapeFromMeshes(drawn, pose);
}
