import type { Vec3 } from '../../math/pose.js';
import type { TriangleTree } from './triangle-tree.js';

/** Toward the sides and corners of a cube, slightly askew so that no ray runs along an edge of a regular model. */
const RAYS: Vec3[] = [
  [0.0137, 1, 0.0291],
  [1, 0.0173, -0.0319],
  [-0.0233, 0.0119, 1],
  [1, 1.0313, 0.9781],
  [-1, 1.0171, 0.9613],
  [1, 0.9719, -1.0237],
  [-1, 0.9827, -1.0419],
].flatMap(([x, y, z]): Vec3[] => [
  [x, y, z],
  [-x, -y, -z],
]);

function hitsBox(boxes: Float32Array, node: number, from: Vec3, ray: Vec3): boolean {
  let enter = 0;
  let leave = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const inverse = 1 / ray[axis];
    const first = (boxes[6 * node + axis + (inverse < 0 ? 3 : 0)] - from[axis]) * inverse;
    const last = (boxes[6 * node + axis + (inverse < 0 ? 0 : 3)] - from[axis]) * inverse;
    if (first > enter) enter = first;
    if (last < leave) leave = last;
  }
  return enter <= leave;
}

/** 1 if the ray passes through the triangle from behind, -1 from the front, and 0 if it misses. */
function crossing({ points, corners }: TriangleTree, at: number, from: Vec3, ray: Vec3): number {
  let side = 0;
  // It passes through if it goes the same way around all three edges.
  for (let i = 0; i < 3; i++) {
    const a = corners[at + i];
    const b = corners[at + ((i + 1) % 3)];
    const ax = points[a] - from[0];
    const ay = points[a + 1] - from[1];
    const az = points[a + 2] - from[2];
    const bx = points[b] - from[0];
    const by = points[b + 1] - from[1];
    const bz = points[b + 2] - from[2];
    const x = ay * bz - az * by;
    const y = az * bx - ax * bz;
    const z = ax * by - ay * bx;
    const turn = x * ray[0] + y * ray[1] + z * ray[2] > 0 ? 1 : -1;
    if (side === -turn) return 0;
    side = turn;
    if (i < 2) continue;
    // The middle corner lies on the same side of the last edge as the ray does, unless the triangle is behind the ray.
    const c = corners[at + 1];
    const volume = x * (points[c] - from[0]) + y * (points[c + 1] - from[1]) + z * (points[c + 2] - from[2]);
    if (volume * side <= 0) return 0;
  }
  return side;
}

/** How many more times a ray leaves the mesh than it enters it, among the triangles under a node. */
function countExits(tree: TriangleTree, node: number, from: Vec3, ray: Vec3): number {
  if (!hitsBox(tree.boxes, node, from, ray)) return 0;
  const link = tree.links[2 * node];
  const end = tree.links[2 * node + 1];
  if (!end) return countExits(tree, node + 1, from, ray) + countExits(tree, link, from, ray);
  let exits = 0;
  for (let at = link; at < end; at += 3) exits += crossing(tree, at, from, ray);
  return exits;
}

/**
 * Whether a mesh encloses a point. From outside a closed mesh, a ray leaves it as often as it enters, whichever way the
 * triangles face and however its parts overlap. So the point is inside only if no ray gets away like that. An open mesh
 * lets some ray out, and so counts as a thin shell. `likelyWay` is tried first, and settles most points outside.
 */
export function encloses(tree: TriangleTree, point: Vec3, likelyWay: Vec3): boolean {
  if (countExits(tree, 0, point, likelyWay) === 0) return false;
  for (let i = 0; i < RAYS.length; i++) if (countExits(tree, 0, point, RAYS[i]) === 0) return false;
  return true;
}
