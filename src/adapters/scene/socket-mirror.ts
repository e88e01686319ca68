import { quat, vec3 } from 'gl-matrix';
import { createPose, createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneEngine } from './engine.js';

const mirror = /* @__PURE__ */ createVec3();
const scale = /* @__PURE__ */ createVec3();

/** -1 for each axis along which a child of the node runs against the frame of the node's pose. */
function findMirror<SceneObject>(engine: SceneEngine<SceneObject>, node: SceneObject): Vec3 {
  mirror.fill(1);
  engine.getMirror?.(mirror, node);
  // A left-handed renderer has mirrored the Z of the app's pose already.
  mirror[2] = 1;
  // The signs of its parent's scale cancel out, and leave its own.
  for (const each of [node, engine.getParent?.(node)]) {
    if (!each || !engine.getScale) continue;
    engine.getScale(scale, each);
    for (let axis = 0; axis < 3; axis++) if (scale[axis] < 0) mirror[axis] *= -1;
  }
  return mirror;
}

/** A socket's pose on a node that may be mirrored, such that the socket is where a child with that pose would be. */
export function onMirroredNode<SceneObject>(engine: SceneEngine<SceneObject>, node: SceneObject, pose: Pose): Pose {
  if (!isPose(pose)) return pose;
  const [x, y, z] = findMirror(engine, node);
  const { position, orientation } = createPose();
  const given = pose.orientation;
  vec3.multiply(position, pose.position, mirror);
  quat.set(orientation, given[0] * y * z, given[1] * x * z, given[2] * x * y, given[3]);
  // What it holds is not mirrored, and so can match only two of the child's axes. Up is always one of them.
  if (y < 0) quat.multiply(orientation, orientation, x > 0 ? [1, 0, 0, 0] : [0, 0, 1, 0]);
  else if (x < 0 && z < 0) quat.multiply(orientation, orientation, [0, 1, 0, 0]);
  return { position, orientation };
}
