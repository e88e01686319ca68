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
