import type { Mount, Pose, Vec3 } from '../../index.js';

/** Reads one hand. The value changes by as much as the readings do. */
export type Reader<Input> = (input: Input) => number;

/** Where a hand took hold, in the mount's frame. */
export interface Purchase {
  readonly grip: Readonly<Pose>;
  /** The object's nearest point to the grip. */
  readonly contact: Vec3;
  /** One of the player's metres, in the mount's lengths. */
  readonly size: number;
}

/** What differs between a hinge and a slider. Everything is in the mount's frame. */
export interface Joint {
  readonly kind: 'hinge' | 'slider';
  readonly axis: Vec3;
  poseAt(out: Pose, value: number): Pose;
  /** The most that one unit of value moves a point within `radius` of the origin. */
  travelOf(radius: number): number;
  /** The change of value that takes one point as near as it can get to another. */
  between(from: Vec3, to: Vec3): number;
  createReader(purchase: Purchase, mount: Mount): Reader<Readonly<Pose>>;
}
