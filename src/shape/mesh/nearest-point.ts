import type { Vec3 } from '../../math/pose.js';
import { unit } from '../../math/scalar.js';
import type { TriangleTree } from './triangle-tree.js';

/** The nearest point found so far. */
export interface Nearest {
  /** From that point to the one asked about. */
  readonly offset: Vec3;
  squaredDistance: number;
}

/** A path from the root splits at most once for each bit of a Morton code, and then halves. */
const MOST_DEPTH = 64;

// The nodes that are still to be searched, with the squared distances to their boxes.
const pending = /* @__PURE__ */ new Uint32Array(MOST_DEPTH);
const pendingDistances = /* @__PURE__ */ new Float64Array(MOST_DEPTH);

function setPending(slot: number, node: number, boxes: Float32Array, point: Vec3): void {
  let squaredDistance = 0;
  for (let axis = 0; axis < 3; axis++) {
    const below = boxes[6 * node + axis] - point[axis];
    const above = point[axis] - boxes[6 * node + axis + 3];
    // Twice whichever is positive, with no branch to mispredict.
    const gap = below + Math.abs(below) + above + Math.abs(above);
    squaredDistance += gap * gap;
  }
  pending[slot] = node;
  pendingDistances[slot] = squaredDistance / 4;
}

/** A point of the triangle is `a + u (b - a) + v (c - a)`. This finds the `u` and `v` of the nearest. */
function tryTriangle(nearest: Nearest, { points, corners }: TriangleTree, at: number, point: Vec3): void {
  const a = corners[at];
  const b = corners[at + 1];
  const c = corners[at + 2];
  const x = point[0] - points[a];
  const y = point[1] - points[a + 1];
  const z = point[2] - points[a + 2];
  const ux = points[b] - points[a];
  const uy = points[b + 1] - points[a + 1];
  const uz = points[b + 2] - points[a + 2];
  const vx = points[c] - points[a];
  const vy = points[c + 1] - points[a + 1];
  const vz = points[c + 2] - points[a + 2];
  const uu = ux * ux + uy * uy + uz * uz;
  const uv = ux * vx + uy * vy + uz * vz;
  const vv = vx * vx + vy * vy + vz * vz;
  const alongU = x * ux + y * uy + z * uz;
  const alongV = x * vx + y * vy + z * vz;
  const determinant = uu * vv - uv * uv;
  let u = (vv * alongU - uv * alongV) / determinant;
  let v = (uu * alongV - uv * alongU) / determinant;
  if (!(u >= 0 && v >= 0 && u + v <= 1)) {
    // The nearest point lies on an edge, as it does for a triangle with no area. Each `gain` says how much less the
    // squared distance is there than at `a`.
    const onU = unit(alongU / uu);
    const onV = unit(alongV / vv);
    const farLength = uu - 2 * uv + vv;
    const alongFar = alongV - alongU - uv + uu;
    const onFar = unit(alongFar / farLength);
    const gainU = onU * (2 * alongU - onU * uu);
    const gainV = onV * (2 * alongV - onV * vv);
    const gainFar = 2 * alongU - uu + onFar * (2 * alongFar - onFar * farLength);
    const far = gainFar > gainU && gainFar > gainV;
    u = far ? 1 - onFar : gainU >= gainV ? onU : 0;
    v = far ? onFar : gainU >= gainV ? 0 : onV;
  }
  const dx = x - u * ux - v * vx;
  const dy = y - u * uy - v * vy;
  const dz = z - u * uz - v * vz;
  const squaredDistance = dx * dx + dy * dy + dz * dz;
  if (!(squaredDistance < nearest.squaredDistance)) return;
  nearest.squaredDistance = squaredDistance;
  nearest.offset[0] = dx;
  nearest.offset[1] = dy;
  nearest.offset[2] = dz;
}

/**
 * Finds the nearest point of a mesh, searching nearer boxes first. A box is skipped unless it could improve the
 * distance by more than the share `tolerance`.
 */
export function findNearest(out: Nearest, tree: TriangleTree, point: Vec3, tolerance: number): Nearest {
  const { boxes, links } = tree;
  const worthwhile = (1 - tolerance) ** 2;
  out.squaredDistance = Infinity;
  setPending(0, 0, boxes, point);
  for (let top = 0; top >= 0; top--) {
    if (pendingDistances[top] >= out.squaredDistance * worthwhile) continue;
    const node = pending[top];
    const link = links[2 * node];
    const end = links[2 * node + 1];
    for (let at = link; at < end; at += 3) tryTriangle(out, tree, at, point);
    if (end) continue;
    setPending(top, link, boxes, point);
    setPending(top + 1, node + 1, boxes, point);
    const secondDistance = pendingDistances[top];
    if (secondDistance < pendingDistances[top + 1]) {
      pending[top] = node + 1;
      pendingDistances[top] = pendingDistances[top + 1];
      pending[top + 1] = link;
      pendingDistances[top + 1] = secondDistance;
    }
    top += 2;
  }
  return out;
}
