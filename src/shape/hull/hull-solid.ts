import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { radiusOf } from '../bounds.js';
import type { ShapeOfType, Solid } from '../shape.js';
import { outermostPoints } from './outermost-points.js';
import { type Face, heightAbove, quickhull } from './quickhull.js';

/** Metres. It stands in for the size of a hull whose points all lie at the origin. */
const LEAST_SIZE = 1e-3;

const fromEdge = /* @__PURE__ */ createVec3();

/** The convex hull of some points. */
export class HullSolid implements Solid {
  readonly radius: number;
  readonly center = createVec3();
  readonly volume: number = 0;
  readonly depth: number;
  readonly faces: readonly Face[];
  /** The nearest face so far, and the distance to it. The next search starts there, as its point is usually close by. */
  private nearest: Face;
  private least = Infinity;
  /** The way from that face's nearest point to a point outside. */
  private readonly offset = createVec3();

  constructor(
    readonly shape: ShapeOfType<'hull'>,
    mostCorners?: number,
  ) {
    const { center } = this;
    this.radius = radiusOf(shape.points);
    this.faces = quickhull(outermostPoints(shape.points), this.radius || LEAST_SIZE, mostCorners);
    this.nearest = this.faces[0];
    // Each face is the base of a tetrahedron whose tip is one corner of the hull.
    const tip = this.nearest.corners[0].point;
    for (const face of this.faces) {
      const volume = (-heightAbove(face, tip) * face.area) / 3;
      this.volume += volume;
      vec3.scaleAndAdd(center, center, tip, volume / 4);
      for (const { point } of face.corners) vec3.scaleAndAdd(center, center, point, volume / 4);
    }
    if (this.volume > 0) vec3.scale(center, center, 1 / this.volume);
    else vec3.copy(center, tip);
    this.depth = Math.max(0, -this.distance(center));
  }

  distance(point: Vec3, outward?: Vec3): number {
    this.least = heightAbove(this.nearest, point);
    if (this.least <= 0) this.findHighestPlane(point);
    if (this.least > 0) this.walkToNearest(point);
    if (outward) vec3.normalize(outward, this.least > 0 ? this.offset : this.nearest.normal);
    return this.least;
  }

  /** For a point inside, that is the nearest face. For any other, it is a face that looks toward the point. */
  private findHighestPlane(point: Vec3): void {
    const { faces } = this;
    for (let f = 0; f < faces.length; f++) {
      const height = heightAbove(faces[f], point);
      if (height <= this.least) continue;
      this.least = height;
      this.nearest = faces[f];
    }
  }

  /** Among the faces that look toward a point, always stepping to a nearer one ends at the nearest. */
  private walkToNearest(point: Vec3): void {
    this.least = Infinity;
    for (let from: Face | undefined; from !== this.nearest; ) {
      from = this.nearest;
      for (let c = 0; c < 3; c++) {
        const { faces } = from.corners[c];
        for (let f = 0; f < faces.length; f++) this.tryFace(faces[f], point);
      }
    }
  }

  private tryFace(face: Face, point: Vec3): void {
    const height = heightAbove(face, point);
    if (height <= 0 || height >= this.least) return;
    const { corners, normal } = face;
    let toEdge = Infinity;
    for (let i = 0; i < 3; i++) {
      const from = corners[i].point;
      const to = corners[(i + 1) % 3].point;
      const ex = to[0] - from[0];
      const ey = to[1] - from[1];
      const ez = to[2] - from[2];
      const x = point[0] - from[0];
      const y = point[1] - from[1];
      const z = point[2] - from[2];
      const beyond = (y * ez - z * ey) * normal[0] + (z * ex - x * ez) * normal[1] + (x * ey - y * ex) * normal[2];
      if (beyond <= 0) continue;
      const along = Math.min(1, Math.max(0, (x * ex + y * ey + z * ez) / (ex * ex + ey * ey + ez * ez)));
      const distance = Math.sqrt((x - ex * along) ** 2 + (y - ey * along) ** 2 + (z - ez * along) ** 2);
      if (distance >= toEdge) continue;
      toEdge = distance;
      fromEdge[0] = x - ex * along;
      fromEdge[1] = y - ey * along;
      fromEdge[2] = z - ez * along;
    }
    // A point that is beyond no edge lies over the face itself.
    const distance = toEdge === Infinity ? height : toEdge;
    if (distance >= this.least) return;
    this.least = distance;
    this.nearest = face;
    vec3.copy(this.offset, toEdge === Infinity ? normal : fromEdge);
  }
}
