import { refuse } from '../errors/refuse.js';
import { checkPose, checkVec3 } from '../math/checks.js';
import { isNumbers } from '../math/valid.js';
import type { Shape } from './shape.js';

const MOST_POINTS = 10_000;
const MOST_PARTS = 256;

function size(value: number, name: string, least = Number.MIN_VALUE): number {
  if (!isNumbers([value], 1) || value < least) refuse(`${name} must be a positive number of metres, not ${value}`);
  return value;
}

/** A copy of a usable shape. The limits count through nested compounds, which also ends a cycle. */
export function checkShape(shape: Shape, total = { points: 0, parts: 0 }): Shape {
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
      return refuse(`a shape's type must be sphere, box, capsule, cylinder, hull or compound, not ${type}`);
  }
}
