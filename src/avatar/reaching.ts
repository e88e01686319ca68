import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';

// An average adult, as shares of the eyes' height: the right shoulder from the eyes, and the arm.
const SHOULDER: Vec3 = [0.11, -0.13, 0.08];
const ARM = 0.34;
/** Radians that the chest turns toward a hand that is far ahead, and tilts toward one that is far above or below. */
const MOST_TURN = 0.45;
const MOST_TILT = 0.2;

const line = /* @__PURE__ */ createVec3();

/**
 * Adds the turn with which a chest brings one shoulder toward a far hand. `wrist` is from the eyes, in the body's
 * frame and in shares of their height. `sign` is 1 for a right hand and -1 for a left one, so two hands cancel.
 */
export function addReaching(out: Vec3, wrist: Vec3, sign: number): void {
  vec3.copy(line, SHOULDER)[0] *= sign;
  const strain = sign * smoothstep((vec3.length(vec3.subtract(line, wrist, line)) / ARM - 0.9) / 0.5);
  vec3.normalize(line, line);
  out[1] -= MOST_TURN * strain * line[2];
  out[2] += MOST_TILT * strain * line[1];
}
