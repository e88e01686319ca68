import { createVec3, type Vec3 } from '../math/pose.js';
import { estimateOutward } from './outward.js';
import type { ShapeOfType, Solid } from './shape.js';

/** A sphere, a box, a capsule or a cylinder. */
export class PrimitiveSolid implements Solid {
  readonly radius: number;
  readonly center = createVec3();
  readonly volume: number;
  readonly depth: number;

  constructor(readonly shape: ShapeOfType<'sphere' | 'box' | 'capsule' | 'cylinder'>) {
    if (shape.type === 'box') {
      const [x, y, z] = shape.halfExtents;
      this.radius = Math.hypot(x, y, z);
      this.volume = 8 * x * y * z;
    } else {
      const half = shape.type === 'sphere' ? 0 : shape.halfHeight;
      const round = shape.type !== 'cylinder';
      this.radius = round ? shape.radius + half : Math.hypot(shape.radius, half);
      this.volume = Math.PI * shape.radius ** 2 * (2 * half + (round ? (4 / 3) * shape.radius : 0));
    }
    this.depth = -this.distance(this.center);
  }

  // Each primitive is a box in some coordinates, perhaps with rounded corners.
  distance(point: Vec3, outward?: Vec3): number {
    if (outward) estimateOutward(outward, this, point);
    const { shape } = this;
    let x = Math.abs(point[0]);
    let y = Math.abs(point[1]);
    let z = Math.abs(point[2]);
    let rounding = 0;
    if (shape.type === 'box') {
      x -= shape.halfExtents[0];
      y -= shape.halfExtents[1];
      z -= shape.halfExtents[2];
    } else {
      if (shape.type !== 'sphere') y -= shape.halfHeight;
      if (shape.type === 'cylinder') {
        x = Math.sqrt(x * x + z * z) - shape.radius;
        z = -Infinity;
      } else rounding = shape.radius;
    }
    const inside = Math.min(0, Math.max(x, y, z));
    x = Math.max(0, x);
    y = Math.max(0, y);
    z = Math.max(0, z);
    return Math.sqrt(x * x + y * y + z * z) + inside - rounding;
  }
}
