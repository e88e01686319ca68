import type { Pose, Vec3 } from '../math/pose.js';

/** What a mount needs to know of a renderer's scene. */
export interface SceneGraph<Node = object> {
  getPose(out: Pose, node: Node): Pose;
  getParent?(node: Node): Node | null | undefined;
  getScale?(out: Vec3, node: Node): Vec3;
  getMirror?(out: Vec3, node: Node): Vec3;
  scaleBy?(node: Node, factors: Vec3): void;
}

/** A mount, as the rest of the interaction sees it. */
export interface Mounting {
  /** How many times as large its behavior wants the object as it was added, along each of its axes. */
  readonly size: Vec3;
  /** Where the object is in the world, as its parent is drawn now. */
  getPose(out: Pose): Pose;
  /** The nearest grabbable that it rides on, if there is one. */
  readonly parent: object | undefined;
  /** Moves the mount, so that the object is at this pose in the world. */
  moveTo(pose: Pose): void;
  /** Says whether a hand on the object is where it was in the mount's frame a frame ago. Call it once in each frame. */
  keepsPaceWith(grasp: { readonly grip: Readonly<Pose>; readonly scale: number }): boolean;
  /** The scene's object, or something above it, may have been moved. */
  readScene(): void;
  /** Catches up with a parent that has moved since the frame began. Says whether the object has to be drawn. */
  prepareDrawing(): boolean;
  /** The scene's object has just been drawn. */
  noteDrawn(): void;
  /** Once it has been disposed: where in the world to draw the object for the last time, if anywhere. */
  readonly lastPose: Pose | undefined;
  dispose(): void;
}
