import { quat, vec3 } from 'gl-matrix';
import type { Side } from '../input/frame.js';
import { createQuat, createVec3, type Pose, type Quat, type Vec3 } from '../math/pose.js';
import { isNumbers } from '../math/valid.js';
import { INDEX_KNUCKLE, JOINTS, LITTLE_KNUCKLE, MIDDLE_KNUCKLE } from './joints.js';

// The line of the knuckles slopes toward the little finger. This turns it back to WebXR's wrist axes.
const LEVEL: Quat = [0.0141, -0.0085, 0.0566, 0.998261];

const across = /* @__PURE__ */ createVec3();
const up = /* @__PURE__ */ createVec3();
const back = /* @__PURE__ */ createVec3();
const inverse = /* @__PURE__ */ createQuat();
const axes = /* @__PURE__ */ new Float64Array(9);

export const createPoints = (): Vec3[] => Array.from({ length: JOINTS }, createVec3);

/** The rotation whose Z is along `backward` and whose X is nearest to `sideways`. False if they span no plane. */
export function orient(out: Quat, backward: Vec3, sideways: Vec3): boolean {
  vec3.normalize(back, backward);
  vec3.cross(up, back, vec3.normalize(across, sideways));
  if (!(vec3.squaredLength(up) > 1e-4)) return false;
  vec3.cross(across, vec3.normalize(up, up), back);
  for (let i = 0; i < 3; i++) {
    axes[i] = across[i];
    axes[i + 3] = up[i];
    axes[i + 6] = back[i];
  }
  quat.fromMat3(out, axes);
  return true;
}

/**
 * Finds the wrist from positions alone, as devices disagree on joint rotations, and writes the joints in its frame.
 * A left hand comes out mirrored. Returns false, leaving `wrist` alone, if the numbers are no hand.
 */
export function findWrist(wrist: Pose, points: Vec3[], joints: unknown, side: Side): boolean {
  if (!isNumbers(joints, JOINTS * 3)) return false;
  const sign = side === 'left' ? -1 : 1;
  for (let j = 0; j < JOINTS; j++) {
    points[j][0] = (joints[j * 3] - joints[0]) * sign;
    points[j][1] = joints[j * 3 + 1] - joints[1];
    points[j][2] = joints[j * 3 + 2] - joints[2];
  }
  const { position, orientation } = wrist;
  vec3.negate(back, points[MIDDLE_KNUCKLE]);
  vec3.subtract(across, points[LITTLE_KNUCKLE], points[INDEX_KNUCKLE]);
  if (!orient(orientation, back, across)) return false;
  quat.normalize(orientation, quat.multiply(orientation, orientation, LEVEL));
  position[0] = joints[0] * sign;
  position[1] = joints[1];
  position[2] = joints[2];
  quat.conjugate(inverse, orientation);
  for (let j = 0; j < JOINTS; j++) vec3.transformQuat(points[j], points[j], inverse);
  return true;
}
