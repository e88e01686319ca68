import type { Hand } from '../../interaction/handles.js';
import type { Pose } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import type { PointerView } from '../pointer/view.js';

/** One drawn hand. */
export interface DrawnHand {
  draw(shown: boolean): void;
  dispose(): void;
}

/** All that `createSceneHands` needs of a renderer. Poses are in world space, right-handed. */
export interface SceneEngine<SceneObject> {
  /** The canvas, whose mouse and touch events grab outside a session. */
  element: HTMLElement;
  /** The space that the renderer draws in now; null outside a session. */
  getReferenceSpace(): XRReferenceSpace | null;
  /** May be reused. Its rig takes the reference space into the world. */
  getView(): PointerView;
  getPose(out: Pose, object: SceneObject): Pose;
  /** Leaves its parent and size alone. */
  setPose(object: SceneObject, pose: Pose): void;
  /**
   * Whether it may have moved since the last call with this `memo`, in which the renderer may keep a number. It is
   * asked of every object in every frame. Without it, every object's pose is read in every frame.
   */
  hasMoved?(object: SceneObject, memo: { mark: number }): boolean;
  /** Its solid, at the size at which it is drawn. */
  getShape(object: SceneObject): Shape | undefined;
  /** Shows or stops showing that the player could take it. */
  highlight?(object: SceneObject, lit: boolean): void;
  /** Called when a hand is first seen. Without it, no hands are drawn. */
  loadHand?(hand: Hand): Promise<DrawnHand>;
}
