import type { ControlState } from '../grip/controls.js';
import type { FingerPose, Gesture } from '../hand/posing.js';
import type { HandSource, InputFrame, Rig, Side } from '../input/frame.js';
import type { Pose, Vec3 } from '../math/pose.js';
import type { Motion } from '../physics/dynamics.js';
import type { Settings } from '../settings/settings.js';
import type { Shape, Solid } from '../shape/shape.js';
import type { ReleaseCause } from '../throwing/release.js';

/** Where a hand goes on an object: the right hand's grip pose, in the object's frame. */
export interface GripPoint {
  /** For the app to tell its grips apart, as in `hand.gripPoint.name`. */
  name?: string;
  /** In metres, whatever the object's scale. */
  position: Vec3;
  /** Absent: the object keeps its turn and only slides into the hand, or a line turns to lie through the fist. */
  orientation?: Pose['orientation'];
  /** Makes it a line from `position` to here. A hand takes it anywhere, and slides along it while it is loose. */
  end?: Vec3;
  /** It is for a second hand, which turns the object about the first, as on a rifle. On a line that hand always slides. */
  aims?: boolean;
  /** For this hand only, and then not mirrored. Otherwise the left hand takes it mirrored across the object's YZ plane. */
  hand?: Side;
  /** Used in place of wrapping. */
  fingers?: FingerPose;
}

/** `catch`: the object was in flight. `distance`: it was pointed at. `given`: the app put it in the hand. */
export type GrabKind = 'reach' | 'catch' | 'distance' | 'given';

/** Something that hands can take. */
export interface Grabbable {
  /** While false it cannot be hovered or taken; turning it off cancels a hold. */
  enabled: boolean;
  /** True once it has been removed, or its body has. */
  readonly removed: boolean;
  /** @internal For picking by ray. */
  readonly solid: Solid;
  /** @internal For `behaviorOf`. */
  readonly ownBehavior: object;
  /** The hands on it, first come first. */
  readonly heldBy: readonly Hand[];
  readonly socket: Socket | undefined;
  /** The interaction's settings, with its own on top. */
  readonly settings: Readonly<Settings>;
  /** Reading gives a copy, so assign a list to change them. A hand that holds it keeps its grip until it lets go. */
  gripPoints: readonly GripPoint[];
  /** Changes its own settings. `undefined` returns one to the interaction's value. */
  configure(settings: Partial<Settings>): void;
  /** Where to draw it. */
  getPose(out: Pose): Pose;
  getVelocity(out: Vec3): Vec3;
  /** Its body as the latest physics step left it. `setPose` and `setVelocity` restore that, here or in another world. */
  getMotion(out: Motion): Motion;
  /**
   * Changes the pose at which it is drawn, in place, whenever `getPose` is called. Hands and physics go on meeting it
   * where it really is. Assign it again in each frame in which the change differs, so that a still object is redrawn.
   */
  adjustDrawing: ((pose: Pose) => void) | undefined;
  /**
   * Puts it there at rest, out of any hand or socket. With no body, this is how the app moves it, and steady steps in
   * successive frames count as a flight that hands can catch.
   */
  setPose(pose: Pose): void;
  /**
   * Sets it moving, out of any hand or socket; with no `angularVelocity` it does not spin. With no body it stays where
   * it is, and hands take this to be its velocity until the next `setPose`.
   */
  setVelocity(velocity: Vec3, angularVelocity?: Vec3): void;
  /**
   * Gives it a new solid for reach and fingers, held or not. With a body, only the colliders decide what it bumps into:
   * after changing those, call this with no `shape`, and hands meet the colliders again.
   */
  setShape(shape?: Shape): void;
  /** Returns it to its starting place, as soon as it is not held and that place is free. */
  respawn(): void;
  /** Safe at any moment. A hold ends with a `cancel`; the body stays in its world. */
  remove(): void;
}

export interface Hand {
  readonly side: Side;
  readonly player: Player;
  readonly tracked: boolean;
  readonly source: HandSource;
  readonly held: Grabbable | undefined;
  /** The held object's pose in the grip's frame. Change its numbers to change how the object lies in the hand. */
  readonly heldOffset: Pose | undefined;
  /** The grip point that it holds by, mirrored for a left hand. */
  readonly gripPoint: GripPoint | undefined;
  readonly hovered: Grabbable | undefined;
  /** The control that holds, or else the one pressed hardest. It is always the same object, and always up to date. */
  readonly pressure: ControlState;
  readonly gesture: Gesture;
  /** Where to draw the grip, in world space. A wall holds it back with what it holds, or with `solidHands` on. */
  getPose(out: Pose): Pose;
  /** Where the hand points, along the -Z of this pose in world space. */
  getRay(out: Pose): Pose;
  /**
   * Puts an object in this hand, with no `beforegrab` event. With no argument, it takes what a closing hand would.
   * Says whether the hand took one. With a `kind`, the object comes into the hand as in a grab of that kind.
   */
  grab(object?: Grabbable, options?: { kind?: GrabKind }): boolean;
  /** Lets go as the hand is moving, or with `cancel` at rest. The `release` event then has this `cause`, or `app`. */
  release(kind?: 'cancel', cause?: ReleaseCause): void;
}

/** What a player's input drives. The default has hands that grab when they close and release when they open. */
export interface Character {
  /** The player closed this hand. Default: `hand.grab()`. */
  close?(hand: Hand): void;
  /** The player opened it. Default: `hand.release()`, or for a toggled object nothing until the second press. */
  open?(hand: Hand): void;
  /** False: no fingers are drawn and no palm pushes. */
  fingers?: boolean;
  /** True for hands that only show what was decided elsewhere. They hover over, touch and push nothing, and never break. */
  passive?: boolean;
}

export interface Player {
  readonly left: Hand;
  readonly right: Hand;
  readonly removed: boolean;
  /** Setting it hands the input to another character; what the last one held is let go with a `cancel`. */
  character: Character;
  /** The head in world space. It is undefined, and `out` is left alone, if the latest frame had no head. */
  getHead(out: Pose): Pose | undefined;
  /** What takes the player's tracking space into the world. */
  getRig(out: Rig): Required<Rig>;
  /** Once per frame. */
  update(frame: InputFrame): void;
  /** Safe at any moment. Its holds end with a `cancel`. */
  remove(): void;
}

/** A place that takes an object from a hand and keeps it. */
export interface Socket {
  readonly held: Grabbable | undefined;
  /** The held object that it would take if that were let go. */
  readonly hovered: Grabbable | undefined;
  /** While true, hands cannot take its object out. The app still can. */
  locked: boolean;
  /** The seconds that its `supply` waits before it fills it, once there is room. Default 0. `Infinity` stops it. */
  refillDelay: number;
  /** Where it keeps an object, in world space. */
  getPose(out: Pose): Pose;
  /** Moves it with its object: in the world, or in the frame of its parent. */
  setPose(pose: Pose): void;
  /** Puts an object in it, if it is empty and accepts the object. Says whether it did. */
  insert(object: Grabbable): boolean;
  eject(): void;
  remove(): void;
}

/** A place that aim assist steers throws toward. */
export interface AimTarget {
  move(position: Vec3, velocity?: Vec3): void;
  remove(): void;
}
