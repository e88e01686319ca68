import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import type { Shape, Solid } from '../shape/shape.js';

/** A held solid as a right hand of size 1 meets it. */
export interface Surface {
  readonly solid: Pick<Solid, 'distance'>;
  /** -1 mirrors it, for a left hand. */
  readonly sign: number;
  /** World metres to one of the hand's. */
  readonly scale: number;
  /** How many distances have been asked for. */
  queries: number;
}

/** A search of a surface that pauses after every few queries, so that it can be spread over frames. */
export type Search<Result = void> = Generator<void, Result, void>;

/** What a distance costs, in queries of a primitive. */
const HULL_COST = 30;
const MESH_COST = 50;
const ROUNDING = 1e-9;

const query = /* @__PURE__ */ createVec3();
const beside = /* @__PURE__ */ createVec3();

export function costOfQuery(shape: Shape): number {
  if (shape.type === 'compound') return shape.parts.reduce((sum, part) => sum + costOfQuery(part.shape), 0);
  if (shape.type === 'mesh') return MESH_COST;
  return shape.type === 'hull' ? HULL_COST : 1;
}

/** `outward` receives the way out of the solid, which is zero at a centre of symmetry. */
export function distanceTo(surface: Surface, point: Vec3, outward?: Vec3): number {
  const { solid, sign, scale } = surface;
  surface.queries++;
  query[0] = point[0] * scale * sign;
  query[1] = point[1] * scale;
  query[2] = point[2] * scale;
  const distance = solid.distance(query, outward) / scale;
  if (outward) outward[0] *= sign;
  return distance;
}

/** The way out of the solid, averaged over `width`. Zero at a centre of symmetry. */
export function slopeAt(out: Vec3, surface: Surface, point: Vec3, width: number): Vec3 {
  for (let i = 0; i < 3; i++) {
    vec3.copy(beside, point)[i] += width;
    out[i] = distanceTo(surface, beside);
    beside[i] -= 2 * width;
    out[i] -= distanceTo(surface, beside);
    if (Math.abs(out[i]) < ROUNDING) out[i] = 0;
  }
  return vec3.normalize(out, out) as Vec3;
}
