import { type InstancedMesh, Matrix4, Object3D, Sphere } from 'three';
import { refuse } from '../../errors/refuse.js';

/** A node that stands for one instance of an instanced mesh, and is its child. */
export interface Instance extends Object3D {
  readonly mesh: InstancedMesh;
  readonly index: number;
}

/** Each instance's matrix, as it was when the node and the mesh last agreed. */
const agreed = new WeakMap<Object3D, Matrix4>();
const instances = new WeakMap<InstancedMesh, Instance[]>();
const matrix = /* @__PURE__ */ new Matrix4();
const sphere = /* @__PURE__ */ new Sphere();

// Asked of every object in every frame, so the test that costs nothing comes first.
export const isInstance = (object: Object3D): object is Instance => 'index' in object && agreed.has(object);

/** The node that `instanceOf` has made for an instance, if it has. */
export const findInstance = (mesh: InstancedMesh, index: number): Instance | undefined => instances.get(mesh)?.[index];

/** Moves the node to where the app has put its instance, if `setMatrixAt` has moved that. */
export function readInstance(instance: Instance): void {
  const last = agreed.get(instance);
  instance.mesh.getMatrixAt(instance.index, matrix);
  if (!last || last.equals(matrix)) return;
  last.copy(matrix).decompose(instance.position, instance.quaternion, instance.scale);
}

/** Draws the instance where its node is. */
export function writeInstance(instance: Instance): void {
  const { mesh, index } = instance;
  instance.updateMatrix();
  mesh.setMatrixAt(index, instance.matrix);
  mesh.getMatrixAt(index, agreed.get(instance) ?? matrix);
  mesh.instanceMatrix.needsUpdate = true;
  // Or else an instance that is carried off would be culled with the others.
  const bounds = mesh.geometry.boundingSphere;
  if (bounds) mesh.boundingSphere?.union(sphere.copy(bounds).applyMatrix4(instance.matrix));
  mesh.boundingBox = null;
}

/** The node for one instance of an instanced mesh, to give to `hands.add` or `addProp`. It is the same every time. */
export function instanceOf(mesh: InstancedMesh, index: number): Instance {
  if (!mesh?.isInstancedMesh) refuse('instanceOf() takes an InstancedMesh and the index of one of its instances');
  if (!(Number.isInteger(index) && index >= 0 && index < mesh.count)) {
    refuse(`instanceOf() needs an index from 0 to ${mesh.count - 1}, not ${index}`);
  }
  const made = instances.get(mesh) ?? [];
  instances.set(mesh, made);
  if (!made[index]) {
    made[index] = Object.assign(new Object3D(), { mesh, index, name: `${mesh.name}[${index}]` });
    agreed.set(made[index], new Matrix4());
    mesh.add(made[index]);
  }
  readInstance(made[index]);
  return made[index];
}
