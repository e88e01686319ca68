import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';

export interface Corner {
  point: Vec3;
  /** The faces that meet here. */
  faces: Face[];
}

/** A triangle of a hull. */
export interface Face {
  /** Anticlockwise from outside. */
  corners: Corner[];
  normal: Vec3;
  /** The plane's distance from the origin. */
  level: number;
  area: number;
  /** The face across each edge. Edge `i` runs from corner `i` to the next. */
  neighbours: Face[];
  /** While building: the points that are still above it, highest first, and whether a point has replaced it. */
  above: Vec3[];
  /** How far the highest of them is above it. */
  rise: number;
  replaced: boolean;
}

/** As shares of the hull's size: how far points are nudged, and how far above a face one must be to count. */
const NUDGE = 1e-6;
const ROUNDING = 1e-12;
/** The highest points are taken first, so stopping here leaves an even fit: within 3 % of a dense ball's radius. */
const MOST_CORNERS = 200;

const edge = /* @__PURE__ */ createVec3();
const offset = /* @__PURE__ */ createVec3();

export const heightAbove = ({ normal, level }: Face, point: Vec3): number =>
  point[0] * normal[0] + point[1] * normal[1] + point[2] * normal[2] - level;

function createFace(a: Corner, b: Corner, c: Corner): Face {
  const normal = createVec3();
  vec3.cross(normal, vec3.subtract(edge, b.point, a.point), vec3.subtract(offset, c.point, a.point));
  const area = Math.sqrt(vec3.squaredLength(normal)) / 2;
  vec3.normalize(normal, normal);
  const level = vec3.dot(normal, a.point);
  return { corners: [a, b, c], normal, level, area, neighbours: [], above: [], rise: 0, replaced: false };
}

/** Nudged points are never flat, straight or repeated, so the search needs no special cases. */
function nudge(numbers: ArrayLike<number>, most: number): Vec3[] {
  // The Park-Miller generator, so that the same points always give the same hull.
  const modulus = 2 ** 31 - 1;
  let seed = 1;
  const nudged = (i: number): number => {
    seed = (seed * 48271) % modulus;
    return numbers[i] + (seed / modulus - 0.5) * most;
  };
  const points: Vec3[] = [];
  for (let i = 0; i < numbers.length; i += 3) points.push([nudged(i), nudged(i + 1), nudged(i + 2)]);
  return points;
}

/** Replaces all the faces that `apex` lies above, starting from one of them, by a cone from their rim to it. */
function raiseCone(first: Face, apex: Corner): { replaced: Face[]; cone: Face[] } {
  const replaced = [first];
  const cone: Face[] = [];
  first.replaced = true;
  for (const face of replaced) {
    for (let i = 0; i < 3; i++) {
      const beyond = face.neighbours[i];
      if (beyond.replaced) continue;
      if (heightAbove(beyond, apex.point) > 0) {
        beyond.replaced = true;
        replaced.push(beyond);
        continue;
      }
      const to = face.corners[(i + 1) % 3];
      const side = createFace(face.corners[i], to, apex);
      side.neighbours.push(beyond, side, side);
      beyond.neighbours[beyond.corners.indexOf(to)] = side;
      cone.push(side);
    }
  }
  for (const side of cone) {
    for (const next of cone) {
      if (next.corners[0] !== side.corners[1]) continue;
      side.neighbours[1] = next;
      next.neighbours[2] = side;
    }
  }
  return { replaced, cone };
}

function fileAbove(faces: Face[], point: Vec3, least: number): void {
  for (let i = 0; i < faces.length; i++) {
    const face = faces[i];
    const height = heightAbove(face, point);
    if (height <= least) continue;
    const { above } = face;
    above.push(point);
    if (height > face.rise) {
      face.rise = height;
      above[above.length - 1] = above[0];
      above[0] = point;
    }
    return;
  }
}

/** The face with the highest point above it. Faces that need no more work are dropped from `open` on the way. */
function findHighest(open: Face[]): Face | undefined {
  let highest: Face | undefined;
  let count = 0;
  for (let i = 0; i < open.length; i++) {
    const face = open[i];
    if (face.replaced || face.rise === 0) continue;
    open[count++] = face;
    if (!highest || face.rise > highest.rise) highest = face;
  }
  open.length = count;
  return highest;
}

/**
 * The convex hull of at least three points, by Quickhull. It starts from a triangle with two sides, and pulls each face
 * out to the highest point above it until no point is left outside. `size` is roughly how far apart the points lie.
 */
export function quickhull(numbers: ArrayLike<number>, size: number, mostCorners = MOST_CORNERS): Face[] {
  const points = nudge(numbers, NUDGE * size);
  const [a, b, c] = points.splice(0, 3).map((point): Corner => ({ point, faces: [] }));
  const [front, back] = [createFace(a, b, c), createFace(a, c, b)];
  front.neighbours.push(back, back, back);
  back.neighbours.push(front, front, front);
  const faces = [front, back];
  for (const point of points) fileAbove(faces, point, ROUNDING * size);

  const open = [front, back];
  for (let corners = 3; corners < mostCorners; corners++) {
    const face = findHighest(open);
    if (!face) break;
    const apex = face.above[0];
    const { replaced, cone } = raiseCone(face, { point: apex, faces: [] });
    for (const { above } of replaced) {
      for (const point of above) if (point !== apex) fileAbove(cone, point, ROUNDING * size);
    }
    faces.push(...cone);
    open.push(...cone);
  }
  const hull = faces.filter((face) => !face.replaced);
  for (const face of hull) for (const corner of face.corners) corner.faces.push(face);
  return hull;
}
