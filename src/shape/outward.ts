import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import type { Solid } from './shape.js';

const NUDGE = 1e-4;
const ROUNDING = 1e-9;

const nudged = /* @__PURE__ */ createVec3();

/** Estimates the way out of a solid from its distances on either side of a point. */
export function estimateOutward(out: Vec3, solid: Solid, point: Vec3): void {
  for (let axis = 0; axis < 3; axis++) {
    vec3.copy(nudged, point)[axis] += NUDGE;
    const ahead = solid.distance(nudged);
    nudged[axis] -= 2 * NUDGE;
    const rise = ahead - solid.distance(nudged);
    out[axis] = Math.abs(rise) < ROUNDING ? 0 : rise;
  }
  vec3.normalize(out, out);
}

/** The unit direction in which a point moves away from a solid fastest. `out` may not be `point`. */
export function outwardAt(out: Vec3, solid: Solid, point: Vec3): Vec3 {
  solid.distance(point, out);
  // From a centre of symmetry, any way leads out.
  if (vec3.squaredLength(out) === 0) out[1] = 1;
  return out;
}
