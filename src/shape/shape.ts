import type { Pose, Vec3 } from '../math/pose.js';

/**
 * A solid in its object's own frame, in metres. Capsules and cylinders stand along Y, and `halfHeight` is half of
 * the straight part. A hull is the convex hull of `points`, three numbers each.
 */
export type Shape =
  | { type: 'sphere'; radius: number }
  | { type: 'box'; halfExtents: Vec3 }
  | { type: 'capsule'; radius: number; halfHeight: number }
  | { type: 'cylinder'; radius: number; halfHeight: number }
  | { type: 'hull'; points: number[] }
  | { type: 'compound'; parts: { shape: Shape; pose: Pose }[] };

/** A shape checked, copied and prepared for distance queries, which allocate nothing. */
export interface Solid {
  readonly shape: Shape;
  /** No part lies farther than this from the shape's origin. */
  readonly radius: number;
  /** The centre of its volume. */
  readonly center: Vec3;
  /** From a point in the shape's frame to the surface; negative inside. */
  distance(point: Vec3): number;
}
