import { quat } from 'gl-matrix';
import { clonePose } from '../math/pose.js';
import { refuse } from '../math/refuse.js';
import { isNumbers, isPose, isVec3 } from '../math/valid.js';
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
      if (!isVec3(shape.halfExtents)) refuse("a box's halfExtents must be [x, y, z] in metres");
      const [x, y, z] = shape.halfExtents;
      size(Math.min(x, y, z), "each of a box's halfExtents", 0);
      return { type, halfExtents: [x, y, z] };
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
        parts: Array.from(shape.parts, (part) => {
          if (!isPose(part?.pose)) refuse('each part of a compound needs a `pose`: { position, orientation }');
          const pose = clonePose(part.pose);
          quat.normalize(pose.orientation, pose.orientation);
          return { shape: checkShape(part.shape, total), pose };
        }),
      };
    default:
      return refuse(`a shape's type must be sphere, box, capsule, cylinder, hull or compound, not ${type}`);
  }
}
