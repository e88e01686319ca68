import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { boundsOf } from '../bounds.js';
import type { ShapeOfType } from '../shape.js';

/** The box around the mesh is divided into this many cells along each axis. */
const CELLS = 40;
/** Metres. */
const LEAST_CELL = 1e-5;

export interface Samples {
  /** Three numbers for each point. */
  points: number[];
  /** The size of a cell, which is about how far apart they lie along each axis. */
  spacing: Vec3;
}

/** Points spread over a mesh's surface: one in each cell of a grid that it passes through, a vertex if there is one. */
export function sampleSurface({ points, indices }: ShapeOfType<'mesh'>): Samples {
  const { center, halfExtents } = boundsOf(points);
  const spacing = halfExtents.map((half) => Math.max(LEAST_CELL, (2 * half) / (CELLS - 1))) as Vec3;
  const taken = new Uint8Array(CELLS ** 3);
  const samples: number[] = [];
  const [a, b, c, point] = Array.from({ length: 4 }, createVec3);

  function read(out: Vec3, at: number): Vec3 {
    for (let axis = 0; axis < 3; axis++) out[axis] = points[3 * indices[at] + axis];
    return out;
  }

  function offer(sample: Vec3): void {
    let cell = 0;
    for (let axis = 0; axis < 3; axis++) {
      cell = cell * CELLS + Math.floor((sample[axis] - center[axis]) / spacing[axis] + CELLS / 2);
    }
    if (!taken[cell]) samples.push(sample[0], sample[1], sample[2]);
    taken[cell] = 1;
  }

  function stepsBetween(from: Vec3, to: Vec3): number {
    let steps = 1;
    for (let axis = 0; axis < 3; axis++) steps = Math.max(steps, Math.abs(to[axis] - from[axis]) / spacing[axis]);
    return Math.ceil(steps);
  }

  for (let at = 0; at < indices.length; at++) offer(read(point, at));
  const [left, right] = [createVec3(), createVec3()];
  for (let at = 0; at < indices.length; at += 3) {
    // Row by row, from the first corner to the edge that faces it.
    const rows = Math.max(stepsBetween(read(a, at), read(b, at + 1)), stepsBetween(a, read(c, at + 2)));
    for (let row = 1; row <= rows; row++) {
      vec3.lerp(left, a, b, row / rows);
      vec3.lerp(right, a, c, row / rows);
      const steps = stepsBetween(left, right);
      for (let step = 0; step <= steps; step++) offer(vec3.lerp(point, left, right, step / steps) as Vec3);
    }
  }
  return { points: samples, spacing };
}
