import type { Shape } from 'handfeel';
import { Box3, Group, type Mesh, type Object3D, Vector3 } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { LoadedModel } from '../../models/read-model.js';

export type EditedModel = Pick<LoadedModel, 'name' | 'dispose'> & { scene: Object3D };

/** The model at the size at which it is held. */
export interface Subject {
  readonly model: EditedModel;
  readonly scale: number;
  readonly shape: Shape;
  readonly center: Vector3;
  /** Its longest side, in metres. */
  readonly length: number;
  /** Another view of it, which shares its buffers. */
  copy(): Group;
}

/** Throws, in words for the visitor, if there is nothing to hold. */
export function createSubject(model: EditedModel, scale: number): Subject {
  function copy(): Group {
    const sized = new Group().add(clone(model.scene));
    sized.scale.setScalar(scale);
    return new Group().add(sized);
  }

  const root = copy();
  root.updateMatrixWorld();
  const points: number[] = [];
  const indices: number[] = [];
  const point = new Vector3();
  for (const mesh of root.getObjectsByProperty('isMesh', true) as Mesh[]) {
    const { index, attributes } = mesh.geometry;
    const [first, count] = [points.length / 3, attributes.position?.count ?? 0];
    const corners = index?.count ?? count;
    for (let v = 0; v < count; v++)
      mesh.getVertexPosition(v, point).applyMatrix4(mesh.matrixWorld).toArray(points, points.length);
    for (let i = 0; i < corners - (corners % 3); i++) indices.push(first + (index?.getX(i) ?? i));
  }
  if (!points.every(Number.isFinite) || indices.some((index) => 3 * index >= points.length)) {
    throw new Error(`${model.name} has a damaged mesh. Export it again.`);
  }
  const bounds = new Box3().setFromArray(points);
  const length = Math.max(...bounds.getSize(point).toArray());
  if (indices.length === 0 || length === 0) {
    throw new Error(`${model.name} has no surface for a hand to hold. Export it with its meshes.`);
  }
  return { model, scale, shape: { type: 'mesh', points, indices }, center: bounds.getCenter(point), length, copy };
}
