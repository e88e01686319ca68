import { boundsOf } from '../bounds.js';

const MOST_POINTS = 600;
/** Metres. It keeps a flat cloud from being divided by nothing. */
const LEAST_EXTENT = 1e-6;

/**
 * Each side of the box around the points is divided into a grid, with at most `most` cells in all.
 * Of the points that lie toward one cell, seen from the centre, the farthest is kept.
 */
function farthestByDirection(points: ArrayLike<number>, most: number): number[] {
  const { center, halfExtents } = boundsOf(points);
  const scale = halfExtents.map((half) => 1 / (half + LEAST_EXTENT));
  const across = Math.max(1, Math.floor(Math.sqrt(most / 6)));
  const reaches = new Array<number>(6 * across * across).fill(-1);
  const farthest = reaches.slice();
  const offset = [0, 0, 0];
  for (let i = 0; i < points.length; i += 3) {
    let main = 0;
    let reach = 0;
    for (let axis = 0; axis < 3; axis++) {
      offset[axis] = (points[i + axis] - center[axis]) * scale[axis];
      reach += offset[axis] * offset[axis];
      if (Math.abs(offset[axis]) > Math.abs(offset[main])) main = axis;
    }
    const toGrid = across / 2 / (Math.abs(offset[main]) + LEAST_EXTENT);
    const row = Math.floor(across / 2 + offset[(main + 1) % 3] * toGrid);
    const column = Math.floor(across / 2 + offset[(main + 2) % 3] * toGrid);
    const side = offset[main] < 0 ? main + 3 : main;
    const cell = (side * across + row) * across + column;
    if (reach <= reaches[cell]) continue;
    reaches[cell] = reach;
    farthest[cell] = i;
  }
  const kept: number[] = [];
  for (const i of farthest) if (i >= 0) kept.push(points[i], points[i + 1], points[i + 2]);
  return kept;
}

/** From 4 to `most` of some points, three numbers each, that have nearly the same convex hull. */
export function outermostPoints(points: ArrayLike<number>, most = MOST_POINTS): number[] {
  const kept = points.length > 3 * most ? farthestByDirection(points, most) : Array.from(points);
  for (let count = kept.length / 3; count < 4; count++) kept.push(kept[0], kept[1], kept[2]);
  return kept;
}
