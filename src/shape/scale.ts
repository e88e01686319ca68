import type { Vec3 } from '../math/pose.js';
import type { Shape } from './shape.js';

/** A copy that is `scale` times as large about its origin. */
export function scaleShape(shape: Shape, scale: number): Shape {
  const times = (value: number): number => value * scale;
  switch (shape.type) {
    case 'sphere':
      return { ...shape, radius: times(shape.radius) };
    case 'capsule':
    case 'cylinder':
      return { ...shape, radius: times(shape.radius), halfHeight: times(shape.halfHeight) };
    case 'box':
      return { ...shape, halfExtents: shape.halfExtents.map(times) as Vec3 };
    case 'hull':
      return { ...shape, points: shape.points.map(times) };
    case 'mesh': {
      const points = new Float32Array(shape.points);
      for (let i = 0; i < points.length; i++) points[i] *= scale;
      return { ...shape, points };
    }
    case 'compound':
      return {
        ...shape,
        parts: shape.parts.map((part) => ({
          shape: scaleShape(part.shape, scale),
          pose: { ...part.pose, position: part.pose.position.map(times) as Vec3 },
        })),
      };
  }
}
