import type { Grabbable } from '../../interaction/handles.js';
import type { Mounting } from '../../interaction/mounting.js';
import type { Pose, Vec3 } from '../../math/pose.js';
import type { ObjectShape } from './object-shape.js';
import type { ObjectOptions } from './scene-hands-api.js';

/** What ties an object of the scene to its grabbable. */
export interface Link<SceneObject> {
  object: SceneObject;
  grabbable: Grabbable;
  draw: NonNullable<ObjectOptions['draw']>;
  /** With no body: where the interaction and the scene last agreed that it was. */
  agreed: Pose | undefined;
  /** What keeps it on its parent, if its behavior has mounted it. */
  mount: Mounting | undefined;
  /** The size that its mount wanted when it was last drawn. */
  readonly size: Vec3;
  /** The engine's note of where it was. */
  mark: number;
  /** It is drawn until this frame has passed. */
  drawnUntil: number;
  shape: ObjectShape;
  /** Reads the nodes of its grips again, if it has any. */
  readGrips: (() => void) | undefined;
  /** The nearest ancestor that is a grabbable too. */
  parent: Link<SceneObject> | undefined;
  /** The latest call of `draw` that looked at it, and the latest that may have moved it. */
  visited: number;
  moved: number;
  wasInScene: boolean;
}
