import type { Bounds } from '../bounds.js';

/** A bounding volume hierarchy: boxes within boxes, with a few triangles in each of the smallest. Node 0 is the root. */
export interface TriangleTree {
  readonly points: Float32Array;
  /** Three for each triangle, in the order of the leaves: where in `points` each of its corners begins. */
  readonly corners: Uint32Array;
  /** Six for each node: the least x, y and z, and then the greatest. */
  readonly boxes: Float32Array;
  /**
   * Two for each node. A leaf has its start and end in `corners`. A branch has its second child, and 0. Its first
   * child is the next node.
   */
  readonly links: Uint32Array;
}

const LEAF_TRIANGLES = 6;
/** Triangles are sorted by their cell in a grid that has 2 to the power of this many cells along each axis. */
const GRID_BITS = 7;
const DIGIT_BITS = 11;
const THIRD = 1 / 3;

/** Each grid coordinate with two zeros put between its bits, so that three of them interleave. */
const SPREAD = /* @__PURE__ */ Uint32Array.from({ length: 2 ** GRID_BITS }, (_, value) =>
  Number.parseInt([...value.toString(2)].join('00'), 2),
);

/** Each triangle's Morton code. Sorting by it brings together the triangles that lie together. */
function mortonCodes(points: Float32Array, indices: Uint32Array, { center, halfExtents }: Bounds): Uint32Array {
  const half = Math.max(...halfExtents) || 1;
  const toGrid = (SPREAD.length - 1) / (2 * half);
  const [x, y, z] = center.map((middle) => middle - half);
  const codes = new Uint32Array(indices.length / 3);
  for (let t = 0; t < codes.length; t++) {
    const a = 3 * indices[3 * t];
    const b = 3 * indices[3 * t + 1];
    const c = 3 * indices[3 * t + 2];
    codes[t] =
      SPREAD[(((points[a] + points[b] + points[c]) * THIRD - x) * toGrid) | 0] |
      (SPREAD[(((points[a + 1] + points[b + 1] + points[c + 1]) * THIRD - y) * toGrid) | 0] << 1) |
      (SPREAD[(((points[a + 2] + points[b + 2] + points[c + 2]) * THIRD - z) * toGrid) | 0] << 2);
  }
  return codes;
}

/** One pass of a radix sort: `order` sorted by the digit of each code that begins at bit `shift`. */
function sortByDigit(order: Uint32Array, codes: Uint32Array, shift: number): Uint32Array {
  const mask = 2 ** DIGIT_BITS - 1;
  const ends = new Uint32Array(mask + 1);
  for (let i = 0; i < codes.length; i++) ends[(codes[i] >> shift) & mask]++;
  for (let digit = 1; digit <= mask; digit++) ends[digit] += ends[digit - 1];
  const sorted = new Uint32Array(order.length);
  for (let i = order.length - 1; i >= 0; i--) sorted[--ends[(codes[order[i]] >> shift) & mask]] = order[i];
  return sorted;
}

/** Where to divide a run of sorted triangles: at the highest bit in which their codes differ, or else in the middle. */
function findSplit(order: Uint32Array, codes: Uint32Array, start: number, end: number): number {
  const differing = codes[order[start]] ^ codes[order[end - 1]];
  if (differing === 0) return (start + end) >> 1;
  const bit = 1 << (31 - Math.clz32(differing));
  let low = start;
  let high = end - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (codes[order[middle]] & bit) high = middle;
    else low = middle;
  }
  return high;
}

function linkNodes(order: Uint32Array, codes: Uint32Array): Uint32Array {
  const links = new Uint32Array(4 * order.length);
  let count = 0;
  function addNode(start: number, end: number): void {
    const node = count++;
    if (end - start <= LEAF_TRIANGLES) {
      links[2 * node] = 3 * start;
      links[2 * node + 1] = 3 * end;
      return;
    }
    const split = findSplit(order, codes, start, end);
    addNode(start, split);
    links[2 * node] = count;
    addNode(split, end);
  }
  addNode(0, order.length);
  return links.slice(0, 2 * count);
}

/** Children come after their parents, so going backward finds each box from those within it. */
function fitBoxes(points: Float32Array, corners: Uint32Array, links: Uint32Array): Float32Array {
  const boxes = new Float32Array(3 * links.length);
  for (let node = links.length / 2 - 1; node >= 0; node--) {
    const link = links[2 * node];
    const end = links[2 * node + 1];
    for (let axis = 0; axis < 3; axis++) {
      let least = end ? Infinity : Math.min(boxes[6 * (node + 1) + axis], boxes[6 * link + axis]);
      let most = end ? -Infinity : Math.max(boxes[6 * (node + 1) + axis + 3], boxes[6 * link + axis + 3]);
      for (let i = link; i < end; i++) {
        const value = points[corners[i] + axis];
        if (value < least) least = value;
        if (value > most) most = value;
      }
      boxes[6 * node + axis] = least;
      boxes[6 * node + axis + 3] = most;
    }
  }
  return boxes;
}

/** Builds the tree from triangles sorted along a Morton curve, which takes time in proportion to their number. */
export function buildTriangleTree(points: Float32Array, indices: Uint32Array, bounds: Bounds): TriangleTree {
  const codes = mortonCodes(points, indices, bounds);
  let order: Uint32Array = new Uint32Array(codes.length);
  for (let t = 0; t < order.length; t++) order[t] = t;
  if (order.length > LEAF_TRIANGLES) order = sortByDigit(sortByDigit(order, codes, 0), codes, DIGIT_BITS);
  const corners = new Uint32Array(indices.length);
  for (let t = 0; t < order.length; t++) {
    for (let i = 0; i < 3; i++) corners[3 * t + i] = 3 * indices[3 * order[t] + i];
  }
  const links = linkNodes(order, codes);
  return { points, corners, links, boxes: fitBoxes(points, corners, links) };
}
