import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import type { Solid } from '../shape/shape.js';

/** A held solid as a right hand of size 1 meets it. */
export interface Surface {
  solid: Solid;
  /** -1 mirrors it, for a left hand. */
  sign: number;
  /** World metres to one of the hand's. */
  scale: number;
}

const query = /* @__PURE__ */ createVec3();
const beside = /* @__PURE__ */ createVec3();

export function distanceTo({ solid, sign, scale }: Surface, point: Vec3): number {
  query[0] = point[0] * scale * sign;
  query[1] = point[1] * scale;
  query[2] = point[2] * scale;
  return solid.distance(query) / scale;
}

/** The way out of the solid, averaged over `width`. Zero at a centre of symmetry. */
export function slopeAt(out: Vec3, surface: Surface, point: Vec3, width: number): Vec3 {
  for (let i = 0; i < 3; i++) {
    vec3.copy(beside, point)[i] += width;
    out[i] = distanceTo(surface, beside);
    beside[i] -= 2 * width;
    out[i] -= distanceTo(surface, beside);
    if (Math.abs(out[i]) < 1e-9) out[i] = 0;
  }
  return vec3.normalize(out, out) as Vec3;
}
