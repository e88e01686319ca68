import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, toLocal, type Vec3 } from '../math/pose.js';
import { checkShape } from './check.js';
import { buildHull, type Face, hullCenter } from './hull.js';
import { hullDistance } from './hull-distance.js';
import type { Shape, Solid } from './shape.js';

const result = /* @__PURE__ */ new Float64Array(1);

// A class, so that ten thousand solids share their methods and callers can inline `distance`.
class PreparedSolid implements Solid {
  readonly radius: number;
  private faces: Face[] | undefined;
  private nearest: Face | undefined;
  private parts: { solid: PreparedSolid; pose: Pose; point: Vec3 }[] | undefined;
  private middle: Vec3 | undefined;
  private volume = 0;

  constructor(readonly shape: Shape) {
    let radius = 0;
    if (shape.type === 'compound') {
      this.parts = shape.parts.map((part) => {
        const solid = new PreparedSolid(part.shape);
        radius = Math.max(radius, vec3.length(part.pose.position) + solid.radius);
        return { solid, pose: part.pose, point: createVec3() };
      });
    } else if (shape.type === 'hull') {
      const { points } = shape;
      for (let i = 0; i < points.length; i += 3) {
        radius = Math.max(radius, Math.hypot(points[i], points[i + 1], points[i + 2]));
      }
    } else if (shape.type === 'box') {
      const [x, y, z] = shape.halfExtents;
      radius = Math.hypot(x, y, z);
      this.volume = 8 * x * y * z;
    } else {
      const half = shape.type === 'sphere' ? 0 : shape.halfHeight;
      const round = shape.type !== 'cylinder';
      radius = round ? shape.radius + half : Math.hypot(shape.radius, half);
      this.volume = Math.PI * shape.radius ** 2 * (2 * half + (round ? (4 / 3) * shape.radius : 0));
    }
    this.radius = radius;
  }

  get center(): Vec3 {
    if (this.middle) return this.middle;
    const middle = createVec3();
    if (this.shape.type === 'hull') this.volume = hullCenter(middle, this.hull(this.shape.points));
    for (const { solid, pose, point } of this.parts ?? []) {
      fromLocal(point, pose, solid.center);
      this.volume += solid.volume;
      if (solid.volume > 0) vec3.lerp(middle, middle, point, solid.volume / this.volume);
    }
    this.middle = middle;
    return middle;
  }

  distance(point: Vec3): number {
    this.measure(point);
    return result[0];
  }

  private hull(points: number[]): Face[] {
    this.faces ??= buildHull(points, this.radius);
    return this.faces;
  }

  private measure(point: Vec3): void {
    const { shape, parts } = this;
    if (parts) {
      let least = Infinity;
      for (let i = 0; i < parts.length; i++) {
        parts[i].solid.measure(toLocal(parts[i].point, parts[i].pose, point));
        least = Math.min(least, result[0]);
      }
      result[0] = least;
    } else if (shape.type === 'hull') {
      this.nearest = hullDistance(result, this.hull(shape.points), point, this.nearest);
    } else if (shape.type !== 'compound') {
      // Each primitive is a box in some coordinates, perhaps with rounded corners.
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
      result[0] = Math.sqrt(x * x + y * y + z * z) + inside - rounding;
    }
  }
}

/** Checks and copies a shape. A hull's faces are found when they are first needed. */
export const createSolid = (shape: Shape): Solid => new PreparedSolid(checkShape(shape));
