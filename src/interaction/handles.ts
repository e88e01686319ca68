import type { FingerPose, Gesture } from '../hand/posing.js';
import type { InputFrame, Side } from '../input/frame.js';
import type { Pose, Vec3 } from '../math/pose.js';
import type { Settings } from '../settings/settings.js';
import type { Shape, Solid } from '../shape/shape.js';
import type { ControlState } from '../throwing/hand-state.js';

/** Where a hand goes on an object: the right hand's grip pose, in the object's frame. */
export interface GripPoint {
  position: Vec3;
  /** Absent: the object keeps its turn and only slides into the hand. */
  orientation?: Pose['orientation'];
  /** For this hand only, and then not mirrored. Otherwise the left hand takes it mirrored across the object's YZ plane. */
  hand?: Side;
  /** Used in place of wrapping. */
  fingers?: FingerPose;
}

export interface GrabbableOptions<Body = unknown> {
  /** The engine's rigid body, which gives shape, mass and pose. */
  body?: Body;
  /** With no body: its solid. */
  shape?: Shape;
  /** With no body: where it starts. */
  pose?: Pose;
  /** With no body: kilograms, for the `weight` setting. */
  mass?: number;
  gripPoints?: GripPoint[];
  /** Its own values for the settings marked `perObject`. */
  settings?: Partial<Settings>;
  enabled?: boolean;
  /** @internal Called whenever it may have moved or gone, so that an adapter need not draw what lies still. */
  onChange?(): void;
}

/** Something that hands can take. */
export interface Grabbable {
  /** While false it cannot be hovered or taken; turning it off cancels a hold. */
  enabled: boolean;
  /** True once it has been removed, or its body has. */
  readonly removed: boolean;
  /** @internal For picking by ray. */
  readonly solid: Solid;
  /** The hands on it, first come first. */
  readonly heldBy: readonly Hand[];
  readonly socket: Socket | undefined;
  /** The interaction's settings, with its own on top. */
  readonly settings: Readonly<Settings>;
  /** Changes its own settings. `undefined` returns one to the interaction's value. */
  configure(settings: Partial<Settings>): void;
  /** Where to draw it. */
  getPose(out: Pose): Pose;
  getVelocity(out: Vec3): Vec3;
  /** Puts it there at rest, out of any hand or socket. With no body, this is how the app moves it. */
  setPose(pose: Pose): void;
  /** Returns it to its starting place, as soon as it is not held and that place is free. */
  respawn(): void;
  /** Safe at any moment. A hold ends with a `cancel`; the body stays in its world. */
  remove(): void;
}

export interface Hand {
  readonly side: Side;
  readonly player: Player;
  readonly tracked: boolean;
  readonly source: 'controller' | 'hand' | 'pointer';
  readonly held: Grabbable | undefined;
  readonly hovered: Grabbable | undefined;
  /** The control that holds, or else the one pressed hardest. It changes in place. */
  readonly pressure: ControlState;
  readonly gesture: Gesture;
  /** Where to draw the grip, in world space. It stays on an object that a wall holds back. */
  getPose(out: Pose): Pose;
  /** Puts an object in this hand; with none, takes what a closing hand would. Says whether the hand took one. */
  grab(object?: Grabbable): boolean;
  /** Lets go as the hand is moving, or with `cancel` at rest. */
  release(kind?: 'cancel'): void;
}

/** What a player's input drives. The default has hands that grab when they close and release when they open. */
export interface Character {
  /** The player closed this hand. Default: `hand.grab()`. */
  close?(hand: Hand): void;
  /** The player opened it. Default: `hand.release()`, or for a toggled object nothing until the second press. */
  open?(hand: Hand): void;
  /** False: no fingers are drawn and no palm pushes. */
  fingers?: boolean;
}

export interface Player {
  readonly left: Hand;
  readonly right: Hand;
  readonly removed: boolean;
  /** Setting it hands the input to another character; what the last one held is let go with a `cancel`. */
  character: Character;
  /** Once per frame. */
  update(frame: InputFrame): void;
  /** Safe at any moment. Its holds end with a `cancel`. */
  remove(): void;
}

export interface SocketOptions<Thing = Grabbable> {
  /** Where it keeps an object. */
  pose: Pose;
  /** It takes an object let go within this many metres. Default 0.15. */
  radius?: number;
  /** Default: it takes anything. */
  accepts?(object: Thing): boolean;
}

/** A place that takes an object from a hand and keeps it. */
export interface Socket {
  readonly held: Grabbable | undefined;
  setPose(pose: Pose): void;
  /** Puts an object in it, if it is empty and accepts the object. Says whether it did. */
  insert(object: Grabbable): boolean;
  eject(): void;
  remove(): void;
}

export interface AimTargetOptions<Thing = Grabbable> {
  position: Vec3;
  /** For a moving target, so that throws lead it. */
  velocity?: Vec3;
  /** Default: it draws every object. */
  accepts?(object: Thing): boolean;
}

/** A place that aim assist steers throws toward. */
export interface AimTarget {
  move(position: Vec3, velocity?: Vec3): void;
  remove(): void;
}
