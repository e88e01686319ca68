import { refuse } from '../errors/refuse.js';
import { checkPose, checkVec3 } from '../math/checks.js';
import { isNumbers } from '../math/valid.js';
import { simplifyMesh } from './mesh/simplify.js';
import type { Shape, ShapeOfType } from './shape.js';

const MOST_POINTS = 10_000;
const MOST_PARTS = 256;
export const MOST_TRIANGLES = 2_000_000;
/** Metres, as for every other position. */
const FARTHEST = 1e7;

function size(value: number, name: string, least = Number.MIN_VALUE): number {
  if (!isNumbers([value], 1) || value < least) refuse(`${name} must be a positive number of metres, not ${value}`);
  return value;
}

// The same test as `isNumbers`, which every frame calls and which typed arrays would slow down.
function areFinite(list: ArrayLike<number>): boolean {
  for (let i = 0; i < list.length; i++)
    if (typeof list[i] !== 'number' || !(Math.abs(list[i]) < FARTHEST)) return false;
  return true;
}

function areIndices(list: ArrayLike<number>, count: number): boolean {
  for (let i = 0; i < list.length; i++) {
    const index = list[i];
    if (index >>> 0 !== index || index >= count) return false;
  }
  return true;
}

function checkMesh({ points, indices }: ShapeOfType<'mesh'>): Shape {
  const isTriples = (list: ArrayLike<number>): boolean =>
    typeof list === 'object' && list?.length > 0 && list.length % 3 === 0;
  if (!isTriples(points)) refuse("a mesh's points must be a flat list of x, y, z");
  if (!isTriples(indices)) refuse("a mesh's indices must be a flat list with three for each triangle");
  if (!areFinite(points)) refuse("a mesh's points must all be finite numbers");
  const count = points.length / 3;
  if (!areIndices(indices, count)) refuse(`a mesh's indices must be whole numbers below ${count}, its count of points`);
  return simplifyMesh({ type: 'mesh', points, indices });
}

/** A copy of a usable shape. The limits count through nested compounds, which also ends a cycle. */
export function checkShape(shape: Shape, total = { points: 0, triangles: 0, parts: 0 }): Shape {
  const type = shape?.type;
  switch (type) {
    case 'sphere':
      return { type, radius: size(shape.radius, "a sphere's radius") };
    case 'capsule':
    case 'cylinder':
      return {
        type,
        radius: size(shape.radius, `a ${type}'s radius`),
        halfHeight: size(shape.halfHeight, `a ${type}'s halfHeight`, 0),
      };
    case 'box': {
      const halfExtents = checkVec3(shape.halfExtents, "a box's halfExtents");
      size(Math.min(...halfExtents), "each of a box's halfExtents", 0);
      return { type, halfExtents };
    }
    case 'hull': {
      const length = shape.points?.length;
      total.points += length / 3;
      if (total.points > MOST_POINTS) refuse(`a shape takes at most ${MOST_POINTS} hull points; simplify it`);
      if (!(length >= 12) || length % 3 || !isNumbers(shape.points, length)) {
        refuse("a hull's points must be a flat list of finite x, y, z for at least 4 points");
      }
      return { type, points: Array.from(shape.points) };
    }
    case 'mesh':
      // Points that no triangle uses cost as much as those that one does.
      total.triangles += Math.max(shape.indices?.length / 3, shape.points?.length / 9) || 0;
      if (total.triangles > MOST_TRIANGLES) refuse(`a shape takes at most ${MOST_TRIANGLES} triangles; simplify it`);
      return checkMesh(shape);
    case 'compound':
      if (!Array.isArray(shape.parts) || !shape.parts.length) refuse('a compound needs `parts`: [{ shape, pose }]');
      total.parts += shape.parts.length;
      if (total.parts > MOST_PARTS) refuse(`a shape takes at most ${MOST_PARTS} parts; merge some into hulls`);
      return {
        type,
        parts: Array.from(shape.parts, (part) => ({
          pose: checkPose(part?.pose, "the `pose` of a compound's part"),
          shape: checkShape(part.shape, total),
        })),
      };
    default:
      return refuse(`a shape's type must be sphere, box, capsule, cylinder, hull, mesh or compound, not ${type}`);
  }
}
