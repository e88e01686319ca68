import type { InputSource, Side } from '../../input/frame.js';
import type { InteractionEvents } from '../../interaction/events.js';
import type { AimTarget, Character, Grabbable, GripPoint } from '../../interaction/handles.js';
import type { Interaction, InteractionOptions } from '../../interaction/interaction-api.js';
import type { AimTargetOptions, GrabbableOptions, SocketOptions } from '../../interaction/options.js';
import type { Solid } from '../../shape/shape.js';
import type { GripNode } from './grip-nodes.js';
import type { InScene, ScenePlayer, SceneSocket } from './scene-handles.js';

/** The options that every renderer's `createHands` takes. */
export interface SceneHandsOptions<SceneObject, Body = unknown> extends InteractionOptions<Body> {
  /** Whether mouse and touch grab and throw outside an XR session. `strength` multiplies flicks. Default true. */
  pointer?: boolean | { strength?: number };
  /** Whether climbing moves the camera's parent. With false, act on the `rigmove` event yourself. Default true. */
  moveRig?: boolean;
  /** Whether every player's hands are drawn. Default true. */
  showHands?: boolean;
  /** Shows or stops showing that the player could take an object. `false` shows nothing. Default: a soft glow. */
  highlight?: false | ((object: SceneObject, lit: boolean) => void);
  /** Whether sockets show a ghost of what they would take from the player, unless they say otherwise. Default true. */
  ghost?: boolean;
}

export interface SceneSocketOptions<SceneObject> extends SocketOptions<SceneObject> {
  /** Whether it shows a ghost of what it would take from the player. Default: as given to `createHands`. */
  ghost?: boolean;
}

/** @internal Colliders that follow an object's drawn shape. */
export interface MadeColliders {
  /** The shape that they were first made for. */
  readonly drawn: Solid;
  /** Makes them again. `scale` is given if `drawn` is only the shape that they were last made for, resized. */
  refit(drawn: Solid, scale?: number): void;
}

/** How one of the scene's objects is held. With no `body` or `shape`, the shape comes from its meshes. */
export interface ObjectOptions<Body = unknown> extends Omit<GrabbableOptions<Body>, 'pose' | 'gripPoints'> {
  /** Where hands go on it: numbers in metres, or nodes of the model, which follow its scale. */
  gripPoints?: (GripPoint | GripNode)[];
  /** When handfeel moves the object: `held` leaves a free body for the app to draw. Default `always`. */
  draw?: 'always' | 'held' | 'never';
  /** @internal For a body that handfeel made from the object's meshes. */
  colliders?: MadeColliders;
}

/** The interaction's events, with the scene's own objects in them. */
export interface SceneEvents<SceneObject> extends InScene<InteractionEvents<SceneObject>, SceneObject> {}

/** The hands in one scene, and the objects that they handle. */
export interface SceneHands<SceneObject, Body = unknown>
  extends Pick<Interaction<Body>, 'settings' | 'configure' | 'exclude' | 'beforeStep' | 'stepPhysics'> {
  /** The player at this headset or screen. */
  readonly player: ScenePlayer<SceneObject>;
  /**
   * Replaces the live devices: a replay, a Leap sensor, a simulated player. Frames with no `rig` get the scene's.
   * Changing it cancels the player's holds.
   */
  input: InputSource | undefined;
  /** Whether every player's hands are drawn. */
  showHands: boolean;
  /** Lets hands take an object. Its parent is never changed, and its size only by a behavior. */
  add(object: SceneObject, options?: ObjectOptions<Body>): Grabbable;
  /** Safe at any moment. The object stays in the scene, and its body in the world. */
  remove(object: SceneObject | Grabbable): void;
  /**
   * Reads an object's meshes, its grips' nodes and its body's colliders again, after any has changed. A change of the
   * object's own scale needs no call.
   */
  reshape(object: SceneObject): void;
  /** Replaces an object's grips with a list such as `add` takes. A hand that holds it keeps its grip until it lets go. */
  setGripPoints(object: SceneObject, gripPoints: readonly (GripPoint | GripNode)[]): void;
  objectOf(grabbable: Grabbable): SceneObject;
  /** Undefined for an object that was not added, or has been removed. */
  grabbableOf(object: SceneObject): Grabbable | undefined;
  /** A partner, a replay or a remote player. With no `input`, feed it through its own `update`. */
  addPlayer(options?: { input?: InputSource; character?: Character }): ScenePlayer<SceneObject>;
  addSocket(options: SceneSocketOptions<SceneObject>): SceneSocket<SceneObject>;
  addTarget(options: AimTargetOptions<SceneObject>): AimTarget;
  /** Returns a function that unsubscribes. */
  on<Name extends keyof SceneEvents<SceneObject>>(
    name: Name,
    listener: (event: SceneEvents<SceneObject>[Name]) => void,
  ): () => void;
  /** Vibrates a controller: `intensity` from 0 to 1, times the `haptics` setting. */
  pulse(side: Side, intensity: number, seconds: number): void;
  /** Once per frame, with the animation loop's own arguments: `time` is in milliseconds. */
  update(time: number, frame?: XRFrame | null): void;
  /** Moves objects and hands to where they are now. Only an app that steps its own world needs it, after stepping. */
  draw(): void;
  /** Cancels every hold, and leaves no mesh, body, listener or changed setting behind. */
  dispose(): void;
}
