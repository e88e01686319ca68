import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';

/** A triangle of a hull, anticlockwise from outside. */
export interface Face {
  corners: Vec3[];
  normal: Vec3;
  /** The plane's distance from the origin. */
  level: number;
  /** Itself, and the faces that share a corner with it. */
  around: Face[];
  /** Twice its area. */
  size: number;
  /** While building: the points still above it. */
  above: Vec3[];
}

// Old faces are split first, so stopping here leaves an even fit: within 1 % of the radius on a dense sphere.
const MOST_FACES = 2000;

const edge = /* @__PURE__ */ createVec3();
const offset = /* @__PURE__ */ createVec3();

export const height = ({ normal, level }: Face, point: Vec3): number =>
  point[0] * normal[0] + point[1] * normal[1] + point[2] * normal[2] - level;

function createFace(a: Vec3, b: Vec3, c: Vec3): Face {
  const normal = createVec3();
  vec3.cross(normal, vec3.subtract(edge, b, a), vec3.subtract(offset, c, a));
  const size = vec3.length(normal);
  vec3.normalize(normal, normal);
  return { corners: [a, b, c], normal, level: vec3.dot(normal, a), around: [], size, above: [] };
}

function link(faces: Face[]): Face[] {
  const atCorner = new Map<Vec3, Face[]>();
  for (const face of faces) {
    for (const corner of face.corners) atCorner.set(corner, [...(atCorner.get(corner) ?? []), face]);
  }
  for (const face of faces) face.around = [...new Set(face.corners.flatMap((corner) => atCorner.get(corner) ?? []))];
  return faces;
}

/** Quickhull. Every point is nudged by a millionth of `radius`, so flat, straight and repeated points need no cases. */
export function buildHull(numbers: number[], radius: number): Face[] {
  let seed = 1;
  const nudged = (i: number): number => {
    seed = (seed * 48271) % 2147483647;
    return numbers[i] + (seed / 2147483647 - 0.5) * 1e-6 * (radius || 1e-3);
  };
  const points: Vec3[] = [];
  for (let i = 0; i < numbers.length; i += 3) points.push([nudged(i), nudged(i + 1), nudged(i + 2)]);
  const share = (loose: Vec3[], among: Face[]): Face[] => {
    for (const point of loose) among.find((face) => height(face, point) > 1e-12 * radius)?.above.push(point);
    return among;
  };

  const [a, b, c] = points;
  let faces = share(points.slice(3), [createFace(a, b, c), createFace(a, c, b)]);
  for (;;) {
    const open = faces.find((face) => face.above.length);
    if (!open || faces.length > MOST_FACES) return link(faces);
    const apex = open.above.reduce((best, point) => (height(open, point) > height(open, best) ? point : best));
    const seen = faces.filter((face) => height(face, apex) > 0);
    faces = faces.filter((face) => height(face, apex) <= 0);
    const edges = seen.flatMap(({ corners }) => corners.map((from, i) => [from, corners[(i + 1) % 3]]));
    const rim = edges.filter(([from, to]) => !edges.some((other) => other[0] === to && other[1] === from));
    const loose = seen.flatMap((face) => face.above).filter((point) => point !== apex);
    const cone = rim.map(([from, to]) => createFace(from, to, apex));
    faces.push(...share(loose, cone));
  }
}

/** Writes the centre of the hull's volume, and returns the volume. */
export function hullCenter(out: Vec3, faces: Face[]): number {
  const apex = faces[0].corners[0];
  let volume = 0;
  vec3.zero(out);
  for (const face of faces) {
    const part = (-height(face, apex) * face.size) / 6;
    volume += part;
    for (const corner of [apex, ...face.corners]) vec3.scaleAndAdd(out, out, corner, part / 4);
  }
  if (volume > 0) vec3.scale(out, out, 1 / volume);
  else vec3.copy(out, apex);
  return volume;
}
