import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { type Bounds, boundsOf, radiusOf } from '../bounds.js';
import type { ShapeOfType, Solid } from '../shape.js';
import { encloses } from './enclosure.js';
import { findNearest, type Nearest } from './nearest-point.js';
import { buildTriangleTree, type TriangleTree } from './triangle-tree.js';

/**
 * On a smooth, dense mesh, thousands of triangles are almost equally near. So above this many triangles, a distance
 * may be too long by the share `TOLERANCE`, which keeps its cost from growing with their number.
 */
const DENSE_TRIANGLES = 1000;
const TOLERANCE = 0.05;
/** The faces of a closed mesh cancel out. This share of its box's area may be left over. */
const LEAK = 0.001;
/** Added to the ray that leaves the nearest point, which would otherwise often meet an edge exactly. */
const SKEW: Vec3 = [0.0113, 0.0271, 0.0197];

const nearest: Nearest = { offset: /* @__PURE__ */ createVec3(), squaredDistance: Infinity };
const ray = /* @__PURE__ */ createVec3();

/** Sums the tetrahedra between each triangle and the middle of the box. An open mesh gets that middle, and no volume. */
function measureVolume({ points, corners }: TriangleTree, bounds: Bounds): Pick<Solid, 'center' | 'volume'> {
  const [x, y, z] = bounds.center;
  const moment = createVec3();
  const leak = createVec3();
  let sum = 0;
  for (let at = 0; at < corners.length; at += 3) {
    const a = corners[at];
    const b = corners[at + 1];
    const c = corners[at + 2];
    const ax = points[a] - x;
    const ay = points[a + 1] - y;
    const az = points[a + 2] - z;
    const ux = points[b] - points[a];
    const uy = points[b + 1] - points[a + 1];
    const uz = points[b + 2] - points[a + 2];
    const vx = points[c] - points[a];
    const vy = points[c + 1] - points[a + 1];
    const vz = points[c + 2] - points[a + 2];
    const nx = uy * vz - uz * vy;
    const ny = uz * vx - ux * vz;
    const nz = ux * vy - uy * vx;
    const sixVolumes = ax * nx + ay * ny + az * nz;
    sum += sixVolumes;
    moment[0] += sixVolumes * (3 * ax + ux + vx);
    moment[1] += sixVolumes * (3 * ay + uy + vy);
    moment[2] += sixVolumes * (3 * az + uz + vz);
    leak[0] += nx;
    leak[1] += ny;
    leak[2] += nz;
  }
  const offset = vec3.scale(moment, moment, 1 / (4 * sum));
  const closed =
    vec3.length(leak) <= LEAK * 8 * vec3.squaredLength(bounds.halfExtents) &&
    bounds.halfExtents.every((half, axis) => Math.abs(offset[axis]) < half);
  if (!closed) return { center: bounds.center, volume: 0 };
  return { center: vec3.add(offset, offset, bounds.center) as Vec3, volume: Math.abs(sum) / 6 };
}

/** The real surface of a triangle mesh. */
export class MeshSolid implements Solid {
  readonly radius: number;
  readonly center: Vec3;
  readonly volume: number;
  readonly depth: number;
  private readonly tree: TriangleTree;
  private readonly tolerance: number;
  /** The latest point asked about, and its distance. */
  private readonly lastPoint = createVec3();
  private lastDistance = 0;

  /** `shape` comes from `checkShape`, which makes its lists typed arrays. */
  constructor(readonly shape: ShapeOfType<'mesh'>) {
    const bounds = boundsOf(shape.points);
    this.radius = radiusOf(shape.points);
    this.tree = buildTriangleTree(shape.points as Float32Array, shape.indices as Uint32Array, bounds);
    this.tolerance = shape.indices.length > 3 * DENSE_TRIANGLES ? TOLERANCE : 0;
    ({ center: this.center, volume: this.volume } = measureVolume(this.tree, bounds));
    this.depth = Math.max(0, -this.distance(this.center));
  }

  distance(point: Vec3, outward?: Vec3): number {
    const { offset, squaredDistance } = findNearest(nearest, this.tree, point, this.tolerance);
    vec3.normalize(offset, offset);
    const distance = Math.sqrt(squaredDistance);
    const sign = this.isInside(point, distance) ? -1 : 1;
    if (outward) vec3.scale(outward, offset, sign);
    vec3.copy(this.lastPoint, point);
    this.lastDistance = sign * distance;
    return this.lastDistance;
  }

  private isInside(point: Vec3, distance: number): boolean {
    // Where the empty balls around this point and the last overlap, no surface parts them, and no ray need be cast.
    const clear = (distance + Math.abs(this.lastDistance)) * (1 - TOLERANCE);
    if (this.lastDistance && vec3.squaredDistance(point, this.lastPoint) < clear * clear) {
      if (this.lastDistance > 0) return false;
      // From within an open mesh, the way may have led out through a hole.
      if (this.volume > 0) return true;
    }
    return encloses(this.tree, point, vec3.add(ray, nearest.offset, SKEW) as Vec3);
  }
}
