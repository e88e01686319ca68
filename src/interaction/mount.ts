import type { Pose, Vec3 } from '../math/pose.js';
import type { Grabbable } from './handles.js';

/**
 * Keeps an object on its parent, held or not. Its frame is the object's own as it was added, carried along by the
 * parent. Poses in that frame have the scene's own handedness, and lengths are the metres of that time.
 */
export interface Mount {
  /** The nearest grabbable that it rides on, if there is one. */
  readonly parent: Grabbable | undefined;
  /** How many times as large the parent is as when the object was added. */
  readonly scale: number;
  /** No part of the object is farther than this from its origin. */
  readonly radius: number;
  /** Where in the mount's frame the object is put when it is removed. Default: it stays where it is. */
  poseAfterRemoval: Readonly<Pose> | undefined;
  /** Takes a pose from the world into the mount's frame. `out` may be `pose`. */
  toLocal(out: Pose, pose: Readonly<Pose>): Pose;
  /** The reverse of `toLocal`. */
  fromLocal(out: Pose, pose: Readonly<Pose>): Pose;
  /** Puts the object at a pose in the mount's frame. A hold goes on, and a body pushes loose things on the way. */
  place(pose: Readonly<Pose>): void;
  /** Makes the object and its shape `size` times as large as they were added, about its origin, or so along each own axis. */
  resize(size: number | Readonly<Vec3>): void;
  /** The point of the object that is nearest to `point`. Both are in the mount's frame, and `out` may be `point`. */
  nearestPoint(out: Vec3, point: Readonly<Vec3>): Vec3;
  /**
   * How far the object's body would be from anything solid at a pose in the mount's frame: negative inside it, and at
   * most `range`. Its parent does not count, nor does whatever it touches in the pose in which it was added.
   */
  clearanceAt(pose: Readonly<Pose>, range: number): number;
}
