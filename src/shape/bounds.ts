import { createVec3, type Vec3 } from '../math/pose.js';

/** The box around some points. */
export interface Bounds {
  center: Vec3;
  halfExtents: Vec3;
}

/** `points` has three numbers for each point. */
export function boundsOf(points: ArrayLike<number>): Bounds {
  const bounds = { center: createVec3(), halfExtents: createVec3() };
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let i = axis; i < points.length; i += 3) {
      const value = points[i];
      if (value < least) least = value;
      if (value > most) most = value;
    }
    bounds.center[axis] = (most + least) / 2;
    bounds.halfExtents[axis] = (most - least) / 2;
  }
  return bounds;
}

/** How far the farthest of some points lies from the origin. */
export function radiusOf(points: ArrayLike<number>): number {
  let squared = 0;
  for (let i = 0; i < points.length; i += 3) {
    squared = Math.max(squared, points[i] ** 2 + points[i + 1] ** 2 + points[i + 2] ** 2);
  }
  return Math.sqrt(squared);
}
