import { vec3 } from 'gl-matrix';
import { createPose, createVec3, type Vec3 } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';

const MOST_PARTS = 32;
const DIRECTIONS = 96;

/** The points that stick out farthest, in directions spread evenly over the box that they fill. */
function outermost(points: Vec3[], half: Vec3): number[] {
  const chosen = new Set<Vec3>();
  for (let i = 0; i < DIRECTIONS; i++) {
    const y = 1 - (2 * i) / (DIRECTIONS - 1);
    const ring = Math.sqrt(1 - y * y);
    const toward = [ring * Math.cos(2.4 * i), y, ring * Math.sin(2.4 * i)].map(
      (part, axis) => part / (half[axis] + 1e-4),
    );
    chosen.add(points.reduce((best, point) => (vec3.dot(point, toward) > vec3.dot(best, toward) ? point : best)));
  }
  return [...chosen].flat();
}

function fit(points: Vec3[]): Extract<Shape, { type: 'compound' }>['parts'][number] {
  const pose = createPose();
  const low = points.reduce((least, point) => vec3.min(least, least, point) as Vec3, [...points[0]]);
  const high = points.reduce((most, point) => vec3.max(most, most, point) as Vec3, [...points[0]]);
  const center = vec3.lerp(createVec3(), low, high, 0.5) as Vec3;
  const half = vec3.subtract(createVec3(), high, center) as Vec3;
  const radius = Math.max(...half);

  const round = (length: number): boolean => Math.abs(length - radius) < 0.03 * radius;
  if (half.every(round) && points.every((point) => round(vec3.distance(point, center)))) {
    return { shape: { type: 'sphere', radius }, pose: { ...pose, position: center } };
  }
  return { shape: { type: 'hull', points: outermost(points, half) }, pose };
}

/** A solid that fits the vertices of some meshes, each taken to be convex. */
export function shapeFromMeshes(meshes: Vec3[][]): Shape | undefined {
  const solid = meshes.filter((points) => points.length > 2);
  // A lone triangle, or a mesh scaled to nothing, has too few corners for a hull.
  const parts = (solid.length > MOST_PARTS ? [solid.flat()] : solid)
    .map(fit)
    .filter(({ shape }) => shape.type !== 'hull' || shape.points.length > 9);
  if (parts.length === 0) return undefined;
  return parts.length === 1 && vec3.length(parts[0].pose.position) < 1e-6
    ? parts[0].shape
    : { type: 'compound', parts };
}
