import { Matrix, Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import { refuse } from '../../errors/refuse.js';

/** A node that stands for one thin instance of a mesh, and is its child. */
export interface Instance extends TransformNode {
  readonly mesh: Mesh;
  readonly index: number;
}

/** Each instance's matrix, as it was when the node and the mesh last agreed. */
const agreed = new WeakMap<Node, Matrix>();
const instances = new WeakMap<Node, Instance[]>();

export const isInstance = (node: Node): node is Instance => agreed.has(node);

/** The node that `instanceOf` has made for a thin instance, if it has. */
export const findInstance = (mesh: Node, index: number): Instance | undefined => instances.get(mesh)?.[index];

/** Moves the node to where the app has put its instance, if `thinInstanceSetMatrixAt` has moved that. */
export function readInstance(instance: Instance): void {
  const last = agreed.get(instance);
  const matrix = instance.mesh.thinInstanceGetWorldMatrices()[instance.index];
  if (!last || !matrix || last.equals(matrix)) return;
  instance.rotationQuaternion ??= new Quaternion();
  last.copyFrom(matrix).decompose(instance.scaling, instance.rotationQuaternion, instance.position);
}

/** Draws the instance where its node is. */
export function writeInstance(instance: Instance): void {
  const { mesh, index, scaling, rotationQuaternion, position } = instance;
  const matrix = agreed.get(instance);
  if (!matrix || !rotationQuaternion) return;
  // The mesh keeps the matrix that it is given.
  mesh.thinInstanceSetMatrixAt(
    index,
    Matrix.ComposeToRef(scaling, rotationQuaternion, position, matrix).clone(),
    false,
  );
  mesh.thinInstancePartialBufferUpdate('matrix', 1, index);
}

/** Babylon ignores changes to a static buffer, which is the default, and would cull an instance that is carried off. */
function letInstancesMove(mesh: Mesh): void {
  mesh.alwaysSelectAsActiveMesh = true;
  const buffer = mesh.getVertexBuffer('world0');
  if (!buffer || buffer.isUpdatable()) return;
  const count = mesh.thinInstanceCount;
  mesh.thinInstanceSetBuffer('matrix', buffer.getData() as Float32Array, 16, false);
  mesh.thinInstanceCount = count;
}

/** The node for one thin instance of a mesh, to give to `hands.add` or `addProp`. It is the same every time. */
export function instanceOf(mesh: Mesh, index: number): Instance {
  if (!mesh?.hasThinInstances) {
    refuse('instanceOf() takes a mesh with thin instances. What createInstance() returns can be added as it is');
  }
  if (!(Number.isInteger(index) && index >= 0 && index < mesh.thinInstanceCount)) {
    refuse(`instanceOf() needs an index from 0 to ${mesh.thinInstanceCount - 1}, not ${index}`);
  }
  const made = instances.get(mesh) ?? [];
  instances.set(mesh, made);
  if (!made[index] || made[index].isDisposed()) {
    made[index] = Object.assign(new TransformNode(`${mesh.name}[${index}]`, mesh.getScene()), { mesh, index });
    made[index].parent = mesh;
    agreed.set(made[index], Matrix.Zero());
    letInstancesMove(mesh);
  }
  readInstance(made[index]);
  return made[index];
}
