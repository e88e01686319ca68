import type { Grabbable, GrabKind, Hand, Player, Socket } from '../../interaction/handles.js';

// The added members are optional, so that a plain hand, player or socket still fits wherever one of these is expected.

/** A hand in a renderer, which also takes and gives the scene's own objects. */
export interface SceneHand<SceneObject> extends Hand {
  readonly player: ScenePlayer<SceneObject>;
  /** The scene's object for `held`. */
  readonly heldObject?: SceneObject;
  /** The scene's object for `hovered`. */
  readonly hoveredObject?: SceneObject;
  /**
   * Puts an object in this hand, with no `beforegrab` event, unless the object has been removed. With no argument, it
   * takes what a closing hand would. Says whether the hand took one.
   */
  grab(object?: SceneObject | Grabbable, options?: { kind?: GrabKind }): boolean;
}

export interface ScenePlayer<SceneObject> extends Player {
  readonly left: SceneHand<SceneObject>;
  readonly right: SceneHand<SceneObject>;
}

/** A socket in a renderer, which also takes and gives the scene's own objects. */
export interface SceneSocket<SceneObject> extends Socket {
  /** The scene's object for `held`. */
  readonly heldObject?: SceneObject;
  insert(object: SceneObject | Grabbable): boolean;
}

/** Some events by name, with a renderer's players and sockets in them. */
export type InScene<Events, SceneObject> = {
  [Name in keyof Events]: Events[Name] &
    (Events[Name] extends { player: Player } ? { player: ScenePlayer<SceneObject> } : unknown) &
    (Events[Name] extends { socket: Socket }
      ? { socket: SceneSocket<SceneObject>; player: ScenePlayer<SceneObject> | undefined }
      : unknown);
};
