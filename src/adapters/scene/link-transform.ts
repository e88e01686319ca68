import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneEngine } from './engine.js';
import type { Link } from './link.js';

const pose = /* @__PURE__ */ createPose();
const factors = /* @__PURE__ */ createVec3();

// Going through a parent's matrix and back rounds a little, and Babylon's matrices are 32-bit.
const differ = (a: Pose, b: Pose): boolean =>
  vec3.squaredDistance(a.position, b.position) > 1e-10 || Math.abs(quat.dot(a.orientation, b.orientation)) < 1 - 1e-7;

/** Tells the interaction where the app has put an object that has no body. */
export function readPose<SceneObject>(engine: SceneEngine<SceneObject>, link: Link<SceneObject>): void {
  const { object, grabbable, draw, agreed, mount } = link;
  mount?.readScene();
  if (!agreed || draw === 'never' || mount || grabbable.socket || grabbable.heldBy.length) return;
  // Where both have moved it, the interaction wins.
  if (differ(grabbable.getPose(pose), agreed)) return;
  if (isPose(engine.getPose(pose, object)) && differ(pose, agreed)) grabbable.setPose(copyPose(agreed, pose));
}

export function drawPose<SceneObject>(engine: SceneEngine<SceneObject>, link: Link<SceneObject>): void {
  const { object, grabbable, draw, agreed, mount } = link;
  const kept = grabbable.heldBy.length > 0 || mount || (agreed && grabbable.socket);
  if ((draw === 'held' && !agreed && !kept && !grabbable.adjustDrawing) || mount?.prepareDrawing() === false) return;
  grabbable.getPose(pose);
  if (agreed && !kept && !differ(pose, agreed)) return;
  if (agreed) copyPose(agreed, pose);
  if (draw !== 'never') engine.setPose(object, pose);
  mount?.noteDrawn();
}

export function drawSize<SceneObject>(engine: SceneEngine<SceneObject>, link: Link<SceneObject>): void {
  const size = link.mount?.size;
  if (!size || vec3.exactEquals(size, link.size) || !engine.scaleBy) return;
  vec3.divide(factors, size, link.size);
  vec3.copy(link.size, size);
  if (link.draw !== 'never') engine.scaleBy(link.object, factors);
  link.shape.scaledBy(factors);
  link.readGrips?.();
}
