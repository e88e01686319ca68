import type { Hand } from '../../interaction/handles.js';
import type { Pose } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import type { PointerView } from '../pointer/view.js';

/** One drawn hand. */
export interface DrawnHand {
  draw(shown: boolean): void;
  dispose(): void;
}

/** All that the shared layer needs of a renderer. Poses are in world space, right-handed. */
export interface SceneEngine<Thing> {
  element: HTMLElement;
  /** The space that the renderer draws in now; null outside a session. */
  getReferenceSpace(): XRReferenceSpace | null;
  /** May be reused. Its rig takes the reference space into the world. */
  getView(): PointerView;
  getPose(out: Pose, thing: Thing): Pose;
  /** Leaves its parent and size alone. */
  setPose(thing: Thing, pose: Pose): void;
  /** Whether it may have moved since the last call with this `memo`. Asked of every object, so it must be cheap. */
  hasMoved(thing: Thing, memo: { mark: number }): boolean;
  /** Its solid, at the size at which it is drawn. */
  getShape(thing: Thing): Shape | undefined;
  highlight(thing: Thing, lit: boolean): void;
  loadHand(hand: Hand): Promise<DrawnHand>;
}
