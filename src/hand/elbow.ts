import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Pose, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';

// An average adult, in metres: the right shoulder from the eyes, and the arm.
const SHOULDER: Vec3 = [0.18, -0.22, 0.09];
const UPPER_ARM = 0.3;
const FOREARM = 0.26;
// Elbows hang down, and a little out and back.
const HANG: Vec3 = [0.45, -1, 0.3];
const BACK: Vec3 = [0, 0, 0.6];

const facing = /* @__PURE__ */ createQuat();
const line = /* @__PURE__ */ createVec3();
const bend = /* @__PURE__ */ createVec3();
const behind = /* @__PURE__ */ createVec3();

/** A two-bone solve for a right arm. Out of reach the shoulder gives way, so the forearm keeps its length. */
export function solveElbow(out: Vec3, wrist: Pose, head: Pose): void {
  // Only the head's turn about the vertical moves the shoulders.
  quat.copy(facing, head.orientation);
  facing[0] = facing[2] = 0;
  quat.normalize(facing, facing);
  vec3.add(line, vec3.transformQuat(line, SHOULDER, facing), head.position);
  vec3.subtract(line, line, wrist.position);
  const reach = vec3.length(line) || 1e-6;
  vec3.normalize(line, line);
  const along = clamp((reach * reach + FOREARM ** 2 - UPPER_ARM ** 2) / (2 * reach), -FOREARM, FOREARM);
  // A wrist bends little, so the elbow also leans to where the hand comes from.
  vec3.add(bend, vec3.transformQuat(bend, HANG, facing), vec3.transformQuat(behind, BACK, wrist.orientation));
  vec3.normalize(bend, vec3.cross(bend, vec3.cross(bend, line, bend), line));
  const aside = Math.sqrt(FOREARM ** 2 - along * along);
  for (let i = 0; i < 3; i++) out[i] = wrist.position[i] + line[i] * along + bend[i] * aside;
}
