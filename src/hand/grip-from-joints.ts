import { vec3 } from 'gl-matrix';
import type { Side } from '../input/frame.js';
import { composePoses, createPose, mirrorPose, type Pose } from '../math/pose.js';
import { MIDDLE_KNUCKLE } from './joints.js';
import { createPoints, findWrist } from './wrist-frame.js';

const points = /* @__PURE__ */ createPoints();
const wrist = /* @__PURE__ */ createPose();
// In the wrist's frame. Its position is set from the palm's length.
const grip: Pose = { position: [0.5, 0.5, 0.5], orientation: [0.5, 0.5, 0.5, 0.5] };

/**
 * Writes the WebXR grip pose of a bare hand, where a Quest puts it, from its 75 joint numbers. Only the wrist and
 * knuckles count, so opening the fingers does not move it. Returns false, leaving `out` alone, for unusable joints.
 */
export function gripFromJoints(out: Pose, joints: ArrayLike<number>, side: Side): boolean {
  if (!findWrist(wrist, points, joints, side)) return false;
  const palm = vec3.length(points[MIDDLE_KNUCKLE]);
  grip.position[0] = -0.02 * palm;
  grip.position[1] = -0.38 * palm;
  grip.position[2] = -0.69 * palm;
  composePoses(out, wrist, grip);
  if (side === 'left') mirrorPose(out, out);
  return true;
}
