import type { Pose, Vec3 } from '../math/pose.js';
import type { Release } from '../throwing/release.js';
import type { GrabKind } from './events.js';
import type { Grabbable, GripPoint, Hand, Player } from './handles.js';

/** One hand's part in a hold. */
export interface Grasp {
  readonly hand: Hand;
  /** How the hand came by the object. */
  readonly kind: GrabKind;
  /** Where the player's real grip is now, in world space. */
  readonly grip: Readonly<Pose>;
  /** The player's size, by which a behavior multiplies its lengths. */
  readonly scale: number;
  /** Whether the grip did not travel to where it is, but jumped there: after lost tracking, or in a teleport. */
  readonly jumped: boolean;
  /** The object's grip point that was nearest to this hand, mirrored for a left one. */
  readonly gripPoint: GripPoint | undefined;
  /** True while a hand on a line has eased off without letting go, and so slides along it. */
  loose: boolean;
  /** @internal The real grip's, less the rig's. */
  readonly relativeVelocity: Readonly<Vec3>;
  /** The object's pose in the grip's frame. It starts as it was at the grab, and a behavior may change it. */
  readonly offset: Pose;
  /**
   * Where the hand is drawn, in the object's frame. It starts where the hand took hold, so the hand stays on the
   * object. Set it to undefined to draw the hand where it really is.
   */
  drawnGrip: Pose | undefined;
}

/** An object being held. It lasts from the first hand's grab to the last hand's release. */
export interface Hold {
  readonly object: Grabbable;
  /** One or two, in the order in which the hands took hold. */
  readonly grasps: readonly Grasp[];
  /** Where the object belongs, in world space. A body is driven there, and stops at whatever is solid on the way. */
  readonly target: Pose;
}

/** The index fingertip or the palm of an empty hand, or the object that a hand carries. */
export type TouchPart = 'fingertip' | 'palm' | 'held';

/** A part of a hand on an object, as a small ball. Its places are in world space. */
export interface Touch {
  readonly object: Grabbable;
  readonly hand: Hand;
  readonly part: TouchPart;
  readonly position: Vec3;
  /** Where it was a frame ago, as the object saw it. A fast one may have gone right through the object since. */
  readonly previousPosition: Vec3;
  readonly radius: number;
  /**
   * Set it to stop the ball at a place. An empty hand is then drawn there and touches nothing else, and `touch` is called
   * in the next frame too, however far the real hand has gone.
   */
  stoppedAt: Vec3 | undefined;
}

/** What a behavior can ask of the interaction, for as long as it is on its object. */
export interface BehaviorContext {
  /**
   * Asks for a player's rig to be moved by `offset` in world space, with a `rigmove` event. It replaces any earlier
   * request in the same frame, and the move is never taken for a teleport. `fling` is passed on in the event.
   */
  moveRig(player: Player, offset: Readonly<Vec3>, fling?: Readonly<Vec3>): void;
  /** Has `tick` called in every frame from now on, until that returns false. */
  wake(): void;
  /** Sends a `haptic` event: `intensity` from 0 to 1, times the object's `haptics` setting. */
  vibrate(hand: Hand, intensity: number, seconds: number): void;
  /** Calls it along with the events, once the frame is complete, or at once outside a frame. An error is reported. */
  defer(callback: () => void): void;
  /** Passes an error to the `error` event. */
  report(error: unknown): void;
}

/**
 * What holding an object does. The interaction decides who holds what, and calls these hooks in the middle of the
 * frame. If `grab` or `update` throws or leaves a pose that is not finite, that is reported and the hold is cancelled.
 */
export interface Behavior {
  /**
   * Whether the object can be taken away: caught, pulled from a distance, put in a socket and brought along on a
   * teleport. Default false, and a teleport then cancels the hold, unless the object's mount has come along.
   */
  readonly portable?: boolean;
  /** Whether the object leaves the hand with the hand's velocity. Default false, and it is left at rest. */
  readonly throws?: boolean;
  /**
   * Whether the `distanceGrab` setting applies although it is not portable. It stays where it is, and a grasp of the
   * kind `distance` works it along `hand.getRay`. Default false.
   */
  readonly atDistance?: boolean;
  /**
   * What else a mouse does on it. `turn`: a drag with Shift or the right button turns the hand. `pinch`: the wheel takes
   * hold with two hands and spreads them. Default: neither, which leaves those to the page.
   */
  readonly mouseGestures?: readonly ('turn' | 'pinch')[];
  /** What calls `touch`. Default: the fingertip alone. */
  readonly touchedBy?: readonly TouchPart[];
  /** Whether a hand may hover over the object and take it, within `reach` or from a `distance`. Default: any may. */
  accepts?(hand: Hand, kind: 'reach' | 'distance'): boolean;
  /** The object is being added. An error that is thrown here comes out of `add`, and the object is not added. */
  attach?(object: Grabbable, context: BehaviorContext): void;
  /** The object has been removed. */
  detach?(object: Grabbable): void;
  /** A hand has taken hold, and `grasp` is now among the hold's. */
  grab?(hold: Hold, grasp: Grasp): void;
  /**
   * A frame of `seconds` has passed in a hold: write where the object belongs into `hold.target`. `teleported` says
   * that the player has just jumped to another place.
   */
  update?(hold: Hold, seconds: number, teleported: boolean): void;
  /**
   * A frame of `seconds` has passed on the world's clock, whether or not the object is held. It is called only after
   * `context.wake()`, and for as long as it returns true.
   */
  tick?(seconds: number): boolean;
  /** A hand has let go, and `grasp` has left the hold. `release` has the hand's velocity even if nothing is thrown. */
  release?(hold: Hold, grasp: Grasp, release: Readonly<Release>): void;
  /**
   * One of the parts in `touchedBy` is on the object, in every frame of the contact. With none of `grab`, `update`
   * and `release` beside it, the object can only be touched, and hands do not take it.
   */
  touch?(touch: Touch): void;
  /** A touch that was stopped is so no longer: `stoppedAt` was left unset, or the hand or the object has gone. */
  untouch?(touch: Touch): void;
}
