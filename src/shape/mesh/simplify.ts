import { boundsOf } from '../bounds.js';
import type { ShapeOfType } from '../shape.js';

type Mesh = ShapeOfType<'mesh'>;

/** A mesh with no more triangles than this is kept exactly. */
const DETAILED_TRIANGLES = 4000;
/** Detail finer than this many metres is lost under a fingertip. A small object gets `LEAST_CELLS` along its length. */
const CELL = 0.006;
const LEAST_CELLS = 24;
/** Cell coordinates are packed into one 30-bit key, so an object over 6 metres long gets larger cells. */
const AXIS_BITS = 10;
/** In cells. Seams often lie on a model's planes of symmetry, and a cell's wall there would tear them open. */
const GRID_SHIFT = 0.3819;
/** Knuth's multiplicative hash. */
const HASH = 0x9e3779b1;

/** For each point, a key that names its cell in a grid. */
function findCells(points: ArrayLike<number>): Uint32Array {
  const { center, halfExtents } = boundsOf(points);
  const length = 2 * Math.max(...halfExtents) || CELL;
  const toGrid = Math.min(Math.max(LEAST_CELLS, length / CELL), 2 ** AXIS_BITS - 1) / length;
  const [x, y, z] = center.map((middle) => middle - length / 2 - GRID_SHIFT / toGrid);
  const cells = new Uint32Array(points.length / 3);
  for (let i = 0; i < cells.length; i++) {
    cells[i] =
      ((points[3 * i] - x) * toGrid) |
      (((points[3 * i + 1] - y) * toGrid) << AXIS_BITS) |
      (((points[3 * i + 2] - z) * toGrid) << (2 * AXIS_BITS));
  }
  return cells;
}

/** Replaces the keys by the numbers 0, 1, 2 and so on, and returns how many different ones there are. */
function numberCells(cells: Uint32Array): number {
  // A hash table of each key's number, counted from 1. A `Map` takes several times as long.
  const spareBits = Math.clz32(cells.length) - 1;
  const mask = -1 >>> spareBits;
  const table = new Uint32Array(mask + 1);
  const keys: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    const key = cells[i];
    let slot = Math.imul(key, HASH) >>> spareBits;
    while (table[slot] && keys[table[slot] - 1] !== key) slot = (slot + 1) & mask;
    table[slot] ||= keys.push(key);
    cells[i] = table[slot] - 1;
  }
  return keys.length;
}

/** The mean of the points in each cell. */
function mergePoints(points: ArrayLike<number>, cells: Uint32Array, count: number): Float32Array {
  const merged = new Float32Array(3 * count);
  const members = new Uint32Array(count);
  for (let i = 0; i < cells.length; i++) {
    const at = 3 * cells[i];
    const share = 1 / ++members[cells[i]];
    for (let axis = 0; axis < 3; axis++) merged[at + axis] += (points[3 * i + axis] - merged[at + axis]) * share;
  }
  return merged;
}

/** The triangles that still have three corners. */
function keepWhole(indices: ArrayLike<number>, cells: Uint32Array, used: Uint8Array): number[] {
  const kept: number[] = [];
  for (let i = 0; i < indices.length; i += 3) {
    const a = cells[indices[i]];
    const b = cells[indices[i + 1]];
    if (a === b) continue;
    const c = cells[indices[i + 2]];
    if (b === c || c === a) continue;
    used[a] = used[b] = used[c] = 1;
    kept.push(a, b, c);
  }
  return kept;
}

/** Adds enough of the collapsed triangles to stand for the wires and specks that no whole one reaches. */
function keepWires(kept: number[], indices: ArrayLike<number>, cells: Uint32Array, used: Uint8Array): void {
  for (let i = 0; i < indices.length; i += 3) {
    const a = cells[indices[i]];
    const b = cells[indices[i + 1]];
    const c = cells[indices[i + 2]];
    if (used[a] & used[b] & used[c]) continue;
    used[a] = used[b] = used[c] = 1;
    kept.push(a, b, c);
  }
}

/**
 * A copy of a mesh in typed arrays. A detailed one is simplified by vertex clustering, which takes one pass, leaves a
 * closed mesh closed, and bounds the cost of all later work by the object's size, however many triangles it has.
 */
export function simplifyMesh({ points, indices }: Mesh): Mesh {
  if (indices.length <= 3 * DETAILED_TRIANGLES) {
    return { type: 'mesh', points: new Float32Array(points), indices: new Uint32Array(indices) };
  }
  const cells = findCells(points);
  const count = numberCells(cells);
  const used = new Uint8Array(count);
  const kept = keepWhole(indices, cells, used);
  if (used.includes(0)) keepWires(kept, indices, cells, used);
  return { type: 'mesh', points: mergePoints(points, cells, count), indices: new Uint32Array(kept) };
}
