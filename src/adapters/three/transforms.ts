import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Rig } from '../../input/frame.js';
import { copyPose, IDENTITY, type Pose, type Vec3 } from '../../math/pose.js';
import { isInstance, readInstance, writeInstance } from './instances.js';

const position = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const scale = /* @__PURE__ */ new Vector3();
const matrix = /* @__PURE__ */ new Matrix4();

function worldMatrixOf(object: Object3D): Matrix4 {
  object.updateWorldMatrix(true, false);
  return matrix.copy(object.matrixWorld);
}

export function getWorldPose(out: Pose, object: Object3D): Pose {
  if (isInstance(object)) readInstance(object);
  // Its own negative scale stays with it, and must not be read as a turn.
  const { x, y, z } = object.scale;
  worldMatrixOf(object)
    .scale(scale.set(x < 0 ? -1 : 1, y < 0 ? -1 : 1, z < 0 ? -1 : 1))
    .decompose(position, turn, scale);
  position.toArray(out.position);
  turn.normalize().toArray(out.orientation);
  return out;
}

/** With nothing to carry the player, the rig is the world's own frame. */
export function getRig(out: Rig, carrier: Object3D | null): void {
  if (carrier) getWorldPose(out, carrier);
  else copyPose(out, IDENTITY);
  out.scale = carrier ? scale.y : 1;
}

export function setWorldPose(object: Object3D, pose: Pose): void {
  const { parent, pivot, quaternion: own } = object;
  object.position.fromArray(pose.position);
  own.fromArray(pose.orientation);
  if (parent) {
    worldMatrixOf(parent).decompose(position, turn, scale);
    object.position.applyMatrix4(matrix.invert());
    own.premultiply(turn.normalize().invert());
    // A mirrored parent is read as a turn with X negated.
    if (scale.x < 0) own.set(own.x, -own.y, -own.z, own.w);
  }
  // Turning and scaling about a pivot carry the object's origin away from its `position`.
  if (pivot) object.position.sub(pivot).add(position.copy(pivot).multiply(object.scale).applyQuaternion(own));
  if (isInstance(object)) writeInstance(object);
  else if (!object.matrixAutoUpdate) object.updateMatrix();
}

export function getScale(out: Vec3, object: Object3D): Vec3 {
  scale.set(1, 1, 1);
  for (let node: Object3D | null = object; node; node = node.parent) scale.multiply(node.scale);
  return scale.toArray(out);
}

export function getMirror(out: Vec3, { parent }: Object3D): Vec3 {
  return scale.set(parent && worldMatrixOf(parent).determinant() < 0 ? -1 : 1, 1, 1).toArray(out);
}

export const isWithin = (inner: Object3D | null, outer: Object3D): boolean =>
  inner !== null && (inner === outer || isWithin(inner.parent, outer));

/** Mixes the local transforms above an object into one number, which costs far less than its world matrix. */
export function hasMoved(object: Object3D, memo: { mark: number }): boolean {
  if (isInstance(object)) readInstance(object);
  let mark = 0;
  for (let node: Object3D | null = object; node; node = node.parent) {
    if (!node.matrixAutoUpdate) return true;
    const { position: p, quaternion: q, scale: s, pivot } = node;
    mark = 1.0137 * mark + p.x + 1.1327 * p.y + 1.2743 * p.z + 1.3849 * q.x + 1.4957 * q.y + 1.5671 * q.z;
    mark += 1.6781 * q.w + 1.7891 * s.x + 1.8907 * s.y + 1.9319 * s.z;
    if (pivot) mark += 2.0311 * pivot.x + 2.1419 * pivot.y + 2.2543 * pivot.z;
  }
  if (mark === memo.mark) return false;
  memo.mark = mark;
  return true;
}

export function scaleBy(object: Object3D, factors: Vec3): void {
  if (factors.every((factor) => factor === 1)) return;
  object.scale.multiply(scale.fromArray(factors));
  if (isInstance(object)) writeInstance(object);
  else if (!object.matrixAutoUpdate) object.matrix.scale(scale);
}

/** Leaves its rotation alone, whose angles an app may be counting on. */
export function translateInWorld(object: Object3D, offset: Vec3): void {
  if (object.parent) worldMatrixOf(object.parent).setPosition(0, 0, 0).invert();
  else matrix.identity();
  object.position.add(position.fromArray(offset).applyMatrix4(matrix));
  if (!object.matrixAutoUpdate) object.updateMatrix();
}
