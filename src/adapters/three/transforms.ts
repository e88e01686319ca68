import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Rig } from '../../input/frame.js';
import type { Pose } from '../../math/pose.js';

const position = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const scale = /* @__PURE__ */ new Vector3();
const inverse = /* @__PURE__ */ new Matrix4();

function decompose(object: Object3D): void {
  object.updateWorldMatrix(true, false);
  object.matrixWorld.decompose(position, turn, scale);
  turn.normalize();
}

export function getWorldPose(out: Pose, object: Object3D): Pose {
  decompose(object);
  position.toArray(out.position);
  turn.toArray(out.orientation);
  return out;
}

export function getRig(out: Rig, object: Object3D): Rig {
  getWorldPose(out, object);
  out.scale = scale.y;
  return out;
}

export function setWorldPose(object: Object3D, pose: Pose): void {
  const { parent } = object;
  object.position.fromArray(pose.position);
  object.quaternion.fromArray(pose.orientation);
  if (parent) {
    decompose(parent);
    object.position.applyMatrix4(inverse.copy(parent.matrixWorld).invert());
    object.quaternion.premultiply(turn.invert());
  }
  if (!object.matrixAutoUpdate) object.updateMatrix();
}

/** Mixes the local transforms above an object into one number, which costs far less than its world matrix. */
export function hasMoved(object: Object3D, memo: { mark: number }): boolean {
  let mark = 0;
  for (let node: Object3D | null = object; node; node = node.parent) {
    if (!node.matrixAutoUpdate) return true;
    const { position: p, quaternion: q, scale: s } = node;
    mark = 1.0137 * mark + p.x + 1.1327 * p.y + 1.2743 * p.z + 1.3849 * q.x + 1.4957 * q.y + 1.5671 * q.z;
    mark += 1.6781 * q.w + 1.7891 * s.x + 1.8907 * s.y + 1.9319 * s.z;
  }
  if (mark === memo.mark) return false;
  memo.mark = mark;
  return true;
}
