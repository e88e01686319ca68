import { vec3 } from 'gl-matrix';
import type { Side } from '../input/frame.js';
import { composePoses, copyPose, createPose, mirrorPose, type Pose } from '../math/pose.js';
import { MIDDLE_KNUCKLE } from './joints.js';
import { createPoints, findWrist } from './wrist-frame.js';

/** The grip in the wrist's frame, in palm lengths. It is turned a third of a turn about the diagonal. */
const GRIP: Pose = { position: [-0.02, -0.38, -0.69], orientation: [0.5, 0.5, 0.5, 0.5] };

const points = /* @__PURE__ */ createPoints();
const wrist = /* @__PURE__ */ createPose();
const grip = /* @__PURE__ */ createPose();

/**
 * Writes the WebXR grip pose of a bare hand, where a Quest puts it, from its 75 joint numbers. Only the wrist and
 * knuckles count, so opening the fingers does not move it. Returns false, leaving `out` alone, for unusable joints.
 */
export function gripFromJoints(out: Pose, joints: ArrayLike<number>, side: Side): boolean {
  if (!findWrist(wrist, points, joints, side)) return false;
  const palm = vec3.length(points[MIDDLE_KNUCKLE]);
  vec3.scale(copyPose(grip, GRIP).position, GRIP.position, palm);
  composePoses(out, wrist, grip);
  if (side === 'left') mirrorPose(out, out);
  return true;
}
