import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { boundsOf } from '../bounds.js';
import type { ShapeOfType } from '../shape.js';

/** The test costs triangles times points, so a larger mesh is not tried. */
const MOST_PAIRS = 400_000;
/** As shares of the mesh's size and of its area. */
const FLATNESS = 1e-3;
const LEAK = 1e-3;

/** Whether a small mesh is closed and convex, so that its hull is the same solid. */
export function isConvex({ points, indices }: Omit<ShapeOfType<'mesh'>, 'type'>): boolean {
  if ((indices.length / 3) * (points.length / 3) > MOST_PAIRS) return false;
  const tolerance = FLATNESS * vec3.length(boundsOf(points).halfExtents);
  const [a, b, c, normal, leak] = Array.from({ length: 5 }, createVec3);
  const read = (out: Vec3, at: number): Vec3 =>
    vec3.set(out, points[3 * indices[at]], points[3 * indices[at] + 1], points[3 * indices[at] + 2]) as Vec3;
  let area = 0;
  for (let at = 0; at < indices.length; at += 3) {
    read(a, at);
    vec3.cross(normal, vec3.subtract(b, read(b, at + 1), a), vec3.subtract(c, read(c, at + 2), a));
    const size = vec3.length(normal);
    // A sliver has no plane to speak of.
    if (size < tolerance ** 2) continue;
    area += size;
    vec3.add(leak, leak, normal);
    const level = vec3.dot(normal, a);
    let lowest = 0;
    let highest = 0;
    for (let i = 0; i < points.length; i += 3) {
      const height = normal[0] * points[i] + normal[1] * points[i + 1] + normal[2] * points[i + 2] - level;
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
    }
    if (Math.min(highest, -lowest) > tolerance * size) return false;
  }
  return vec3.length(leak) <= LEAK * area;
}
