import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import type { Solid } from './shape.js';

const NUDGE = 1e-4;

const nudged = /* @__PURE__ */ createVec3();

/** The unit direction in which a point moves away from a solid fastest. `out` may not be `point`. */
export function outwardAt(out: Vec3, solid: Solid, point: Vec3): Vec3 {
  const distance = solid.distance(point);
  for (let axis = 0; axis < 3; axis++) {
    vec3.copy(nudged, point)[axis] += NUDGE;
    out[axis] = solid.distance(nudged) - distance;
  }
  return vec3.normalize(out, out) as Vec3;
}
