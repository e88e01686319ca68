import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Rig } from '../../input/frame.js';
import { copyPose, createPose, type Pose, type Vec3 } from '../../math/pose.js';
import { flipPose } from './handedness.js';
import { isInstance, readInstance, writeInstance } from './instances.js';

const position = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const scale = /* @__PURE__ */ new Vector3();
const matrix = /* @__PURE__ */ new Matrix();
const inScene = /* @__PURE__ */ createPose();

/** From the scene's coordinates to the core's, or back. */
const across = (pose: Pose, node: Node): Pose => (node.getScene().useRightHandedSystem ? pose : flipPose(pose));

function decompose(world: Matrix): Matrix {
  world.decompose(scale, turn, position);
  turn.normalize();
  return world;
}

export function getWorldPose(out: Pose, node: Node): Pose {
  if (isInstance(node)) readInstance(node);
  // Its own negative scaling, such as a glTF root's, stays with it and must not be read as a turn.
  const { x, y, z } = (node as Partial<TransformNode>).scaling ?? Vector3.OneReadOnly;
  Matrix.ScalingToRef(x < 0 ? -1 : 1, y < 0 ? -1 : 1, z < 0 ? -1 : 1, matrix);
  decompose(matrix.multiplyToRef(node.computeWorldMatrix(true), matrix));
  position.toArray(out.position);
  turn.toArray(out.orientation);
  return across(out, node);
}

export function getRig(out: Rig, node: Node): Rig {
  getWorldPose(out, node);
  out.scale = Math.abs(scale.y);
  return out;
}

export function getScale(out: Vec3, node: TransformNode): Vec3 {
  if (isInstance(node)) readInstance(node);
  scale.setAll(1);
  for (let above: Node | null = node; above; above = above.parent) {
    scale.multiplyInPlace((above as Partial<TransformNode>).scaling ?? Vector3.OneReadOnly);
  }
  scale.toArray(out);
  return out;
}

export function getMirror(out: Vec3, node: TransformNode): Vec3 {
  const mirrored = node.parent && node.parent.computeWorldMatrix(true).determinant() < 0;
  scale.set(1, mirrored ? -1 : 1, node.getScene().useRightHandedSystem ? 1 : -1).toArray(out);
  return out;
}

export function setWorldPose(node: TransformNode, pose: Pose): void {
  // Such a body is put wherever its node is, so drawing the node would move it.
  if (node.physicsBody?.disablePreStep === false) return;
  across(copyPose(inScene, pose), node);
  const own = (node.rotationQuaternion ?? new Quaternion()).fromArray(inScene.orientation);
  node.position.fromArray(inScene.position);
  if (node.parent) {
    decompose(node.parent.computeWorldMatrix(true)).invertToRef(matrix);
    Vector3.TransformCoordinatesToRef(node.position, matrix, node.position);
    turn.conjugateInPlace().multiplyToRef(own, own);
    // A mirrored parent, such as the root of a glTF file, is read as a turn with Y negated.
    if (scale.y < 0) own.set(-own.x, own.y, -own.z, own.w);
  }
  node.rotationQuaternion = own;
  if (node.isUsingPivotMatrix()) {
    // Turning and scaling about a pivot carry the node's origin away from its `position`.
    node.computeWorldMatrix(true).getTranslationToRef(position);
    if (node.parent) Vector3.TransformCoordinatesToRef(position, matrix, position);
    node.position.subtractInPlace(position.subtractInPlace(node.position));
  }
  if (isInstance(node)) writeInstance(node);
}

export function scaleBy(node: TransformNode, factors: Vec3): void {
  node.scaling.multiplyInPlace(scale.fromArray(factors));
  if (isInstance(node)) writeInstance(node);
}

/** Leaves its rotation alone, whose angles an app may be counting on. */
export function translateInWorld(node: TransformNode, offset: Vec3): void {
  position.fromArray(offset);
  if (!node.getScene().useRightHandedSystem) position.z *= -1;
  if (node.parent) {
    node.parent.computeWorldMatrix(true).invertToRef(matrix);
    Vector3.TransformNormalToRef(position, matrix, position);
  }
  node.position.addInPlace(position);
}
