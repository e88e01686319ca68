import { mat4, quat, vec3 } from 'gl-matrix';
import { createPose, createQuat, type Pose } from '../../math/pose.js';
import { boundsOf } from '../../shape/bounds.js';
import { MOST_TRIANGLES } from '../../shape/check.js';
import { hullAround } from '../../shape/hull/hull-around.js';
import { isConvex } from '../../shape/mesh/convexity.js';
import type { Shape, ShapeOfType } from '../../shape/shape.js';

/** A mesh as a renderer draws it. */
export interface DrawnMesh {
  /** Three numbers for each vertex. */
  points: ArrayLike<number>;
  /** Three for each triangle. Without them, every three vertices are a triangle. */
  indices?: ArrayLike<number> | null;
  /** From the mesh's own frame to right-handed world space: 16 numbers, column by column. */
  matrix: ArrayLike<number>;
}

type Mesh = ShapeOfType<'mesh'>;
type Part = ShapeOfType<'compound'>['parts'][number];

/** A compound asks each of its parts, so more than this many are quicker as one mesh. */
const MOST_PARTS = 8;
/** A ball has more vertices than an eight-sided die, and each lies within this share of its radius. */
const BALL = { leastPoints: 25, tolerance: 0.03 };
/** Metres. */
const NOTHING = 1e-6;

function transform(points: ArrayLike<number>, m: ArrayLike<number>): Float32Array {
  const out = new Float32Array(points.length);
  for (let i = 0; i < points.length; i += 3) {
    const x = points[i];
    const y = points[i + 1];
    const z = points[i + 2];
    out[i] = m[0] * x + m[4] * y + m[8] * z + m[12];
    out[i + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
    out[i + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
  }
  return out;
}

function trianglesOf({ points, indices }: DrawnMesh): ArrayLike<number> {
  const all = indices?.length ? indices : new Uint32Array(points.length / 3).map((_, i) => i);
  return all.length % 3 ? Array.from(all).slice(0, -(all.length % 3)) : all;
}

function merge(meshes: Mesh[]): Mesh {
  if (meshes.length === 1) return meshes[0];
  const points = new Float32Array(meshes.reduce((sum, mesh) => sum + mesh.points.length, 0));
  const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
  let first = 0;
  let end = 0;
  for (const mesh of meshes) {
    points.set(mesh.points, 3 * first);
    for (let i = 0; i < mesh.indices.length; i++) indices[end++] = first + mesh.indices[i];
    first += mesh.points.length / 3;
  }
  return { type: 'mesh', points, indices };
}

function asBall({ points }: Mesh): Part | undefined {
  if (points.length < 3 * BALL.leastPoints) return undefined;
  const { center, halfExtents } = boundsOf(points);
  const radius = Math.max(...halfExtents);
  const isRound = (length: number): boolean => Math.abs(length - radius) < BALL.tolerance * radius;
  if (!halfExtents.every(isRound)) return undefined;
  const [x, y, z] = center;
  for (let i = 0; i < points.length; i += 3) {
    if (!isRound(Math.sqrt((points[i] - x) ** 2 + (points[i + 1] - y) ** 2 + (points[i + 2] - z) ** 2)))
      return undefined;
  }
  return { shape: { type: 'sphere', radius }, pose: { position: center, orientation: createQuat() } };
}

/** The same solid as balls and hulls, which are quicker to measure, if every mesh is one. */
function asConvexParts(meshes: Mesh[]): Shape | undefined {
  if (meshes.length > MOST_PARTS) return undefined;
  const parts: Part[] = [];
  for (const mesh of meshes) {
    const part = asBall(mesh) ?? (isConvex(mesh) && { shape: hullAround(mesh.points), pose: createPose() });
    if (!part) return undefined;
    parts.push(part);
  }
  const plain = parts.length === 1 && vec3.length(parts[0].pose.position) < NOTHING;
  return plain ? parts[0].shape : { type: 'compound', parts };
}

/** A lone triangle, or a mesh scaled to nothing, is nothing to hold. */
const hasSize = ({ points, matrix }: DrawnMesh): boolean =>
  points.length > 9 && [0, 1, 2, 4, 5, 6, 8, 9, 10].some((i) => matrix[i] !== 0);

/** The real surface of some meshes, in the frame of `pose`. Undefined if there is nothing in them. */
export function shapeFromMeshes(drawn: DrawnMesh[], pose: Pose): Shape | undefined {
  const inverseTurn = quat.conjugate(createQuat(), pose.orientation);
  const inverseShift = vec3.transformQuat([0, 0, 0], vec3.negate([0, 0, 0], pose.position), inverseTurn);
  const fromWorld = mat4.fromRotationTranslation([], inverseTurn, inverseShift);
  const place = (points: ArrayLike<number>, { matrix }: DrawnMesh): Float32Array =>
    transform(points, mat4.multiply([], fromWorld, Array.from(matrix)) as number[]);

  const sized = drawn.filter(hasSize);
  if (sized.length === 0) return undefined;
  const triangles = sized.reduce(
    (sum, mesh) => sum + Math.max(mesh.indices?.length ?? 0, mesh.points.length / 3) / 3,
    0,
  );
  if (triangles > MOST_TRIANGLES) {
    return hullAround(sized.flatMap((mesh) => [...place(hullAround(mesh.points, 0, sized.length).points, mesh)]));
  }
  const meshes = sized.map(
    (mesh): Mesh => ({ type: 'mesh', points: place(mesh.points, mesh), indices: trianglesOf(mesh) }),
  );
  return asConvexParts(meshes) ?? merge(meshes);
}
