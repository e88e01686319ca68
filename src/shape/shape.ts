import type { Pose, Vec3 } from '../math/pose.js';

/**
 * A solid in its object's own frame, in metres. Capsules and cylinders stand along Y, and `halfHeight` is half of
 * the straight part. `points` has three numbers for each point, and a hull is their convex hull. A mesh has three
 * `indices` into them for each triangle. It may be hollow, open or inside out, and is solid wherever it is closed.
 */
export type Shape =
  | { type: 'sphere'; radius: number }
  | { type: 'box'; halfExtents: Vec3 }
  | { type: 'capsule'; radius: number; halfHeight: number }
  | { type: 'cylinder'; radius: number; halfHeight: number }
  | { type: 'hull'; points: number[] }
  | { type: 'mesh'; points: ArrayLike<number>; indices: ArrayLike<number> }
  | { type: 'compound'; parts: { shape: Shape; pose: Pose }[] };

export type ShapeOfType<Type extends Shape['type']> = Extract<Shape, { type: Type }>;

/** A shape checked, copied and prepared for distance queries. */
export interface Solid {
  readonly shape: Shape;
  /** No part lies farther than this from the shape's origin. */
  readonly radius: number;
  /** The centre of its volume. That of a bowl or a ring lies in the air. */
  readonly center: Vec3;
  /** In cubic metres. An open mesh has none. */
  readonly volume: number;
  /** How deep the centre of its thinnest part lies below that part's surface. It is 0 for a hollow mesh. */
  readonly depth: number;
  /**
   * From a point in the shape's frame to the surface; negative inside. `outward` receives the unit direction in which
   * that distance grows fastest, or zero at a centre of symmetry. It may not be `point`.
   */
  distance(point: Vec3, outward?: Vec3): number;
}
