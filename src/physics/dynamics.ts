import type { Pose, Vec3 } from '../math/pose.js';
import type { Solid } from '../shape/shape.js';
import type { Cradle } from './touch/cradle.js';
import type { LooseBodies } from './touch/loose-bodies.js';
import type { Surfaces } from './touch/surfaces.js';

/** The pose of a body's origin, the velocity of its centre of mass, and its spin in radians a second. */
export interface Motion {
  pose: Pose;
  velocity: Vec3;
  angularVelocity: Vec3;
}

/** How a body leaves a hand. */
export interface Launch {
  /** The centre of mass, `age` seconds before the latest frame. Absent: it leaves from where it is. */
  position?: Vec3;
  velocity: Vec3;
  angularVelocity: Vec3;
  age: number;
}

/** A held body's new contact with another, at a closing `speed` in m/s. */
export interface HeldImpact {
  speed: number;
  otherBody: unknown;
}

/** What tore a hold open. */
export interface Breakage {
  cause: 'blocked' | 'anchored' | 'overloaded';
  otherBody?: unknown;
}

/** How a player is being carried through the world, and how large they are. Speeds and lengths are relative to these. */
export interface RigMotion {
  readonly velocity: Vec3;
  readonly scale: number;
}

/**
 * One object's body, as the interaction sees it. Poses are those of the body's origin, in world space. Every member
 * is safe to use after the engine's body is gone, and none allocates in a steady frame.
 */
export interface Mover {
  /** False once the app has removed the body from its world. */
  readonly alive: boolean;
  /** Changes in each frame in which it may have moved, whether or not that is reported. */
  readonly refreshed?: number;
  /** Whether it is alive, and not switched off in its engine. */
  readonly enabled: boolean;
  readonly solid: Solid;
  /** While it is carried, this includes what is jointed to it. */
  readonly mass: number | undefined;
  /** In the body's own frame. */
  readonly centerOfMass: Vec3;
  /** Whether joints or locks tie it to the world, so that it cannot be carried away. */
  readonly anchored: boolean;
  /** A body reads its colliders again. A mover with none takes `solid` as its own. */
  reshape(solid?: Solid): void;
  /** Where it is at the latest frame's time, as nearly as is known. */
  getPose(out: Pose): Pose;
  /**
   * Where to draw it: between steps in flight, at the target in a free hold, at the body when blocked. Like
   * `getVelocity`, this never queries or changes the engine, so it is safe inside the engine's own callbacks.
   */
  getDrawnPose(out: Pose): Pose;
  getVelocity(out: Vec3): Vec3;
  /** Writes the body's own pose and spin, as the latest step left them. A mover with no body has neither. */
  readBody?(pose: Pose, spin: Vec3): void;
  /** Sets the velocity of its centre of mass, and its spin. Does nothing to a body that is held, pinned or not dynamic. */
  setVelocity(linear: Vec3, angular: Vec3): void;
  /** Starts a hold, or tells a running one that the hands on it have changed. */
  hold(): void;
  /**
   * Where the hands want it at the latest frame's time; called in every frame of a hold. `grip` is where they are,
   * in world space. `jumped`: the way there from the last target was no real motion.
   */
  steer(target: Pose, grip: Vec3, breakForce: number, jumped: boolean, rig: RigMotion): void;
  /** Whether the hold has been strained past its breaking force. Stays true until `letGo`. */
  readonly broken: boolean;
  /** The force of the hold, as a share of its breaking force. */
  readonly strain: number;
  /** For a hold that is `broken`. It queries the engine. */
  explainBreak(): Breakage;
  /** The hardest new contact of this hold since the last call. */
  takeImpact(): HeldImpact | undefined;
  /** Ends a hold and restores the body's settings. With no launch it is left at rest. */
  letGo(launch?: Launch): void;
  /** Brings a free body's speed along the unit vector `direction` up to at least `speed`, as a pushing hand would. */
  shove(direction: Vec3, speed: number): void;
  /** Puts it there at once and at rest, touching nothing on the way. Jointed parts come along. So do a hold and the loose contents of what is held. */
  place(pose: Pose): void;
  /**
   * Keeps it at a pose, as a socket does, until `pin()` with no pose or `hold`. May be called every frame. `carrier` is
   * what the socket rides on, and has been steered or refreshed in this frame already. A `mounted` body stays pinned
   * in a hold, and has no carrier but the one that is given.
   */
  pin(pose?: Pose, carrier?: Mover, mounted?: boolean): void;
  /** Whether it could be at `pose` without entering another body. Resting contact is fine. */
  fits(pose: Pose): boolean;
  /** Restores all that was changed, and forgets the body. */
  dispose(): void;
}

/** About where a body's origin is at the latest frame's time, and how fast it has been moving. It is reused at once. */
export interface Estimate {
  readonly position: Vec3;
  readonly velocity: Vec3;
}

/** One of a crowd may go this many metres before it is reported again. */
export const UNREPORTED_TRAVEL = 0.05;

/**
 * Told that a body may have moved or gone. One of a crowd comes with an estimate, so that it need not be read. Returns
 * whether it must be told in every frame in which the body is awake, even then.
 */
export type OnMoved = (estimate?: Estimate) => boolean;

/** The collider of an open hand. */
export interface Palm {
  /**
   * Called every frame. `grip` is the hand's grip pose in world space. Once `wanted`, the palm turns solid as soon as
   * it overlaps nothing that it could push. `jumped`: it must not sweep the way there.
   */
  move(grip: Pose, rig: RigMotion, wanted: boolean, jumped: boolean): void;
  dispose(): void;
}

/** What holds, palms and flights do to one physics world, written once for every engine. */
export interface Dynamics<Body> {
  /** Throws, naming the remedy, for a body that cannot be held. `moved` is called by `refresh`. */
  track(body: Body, moved: OnMoved): Mover;
  createPalm(side: 'left' | 'right'): Palm;
  createCradle(): Cradle;
  /** What stops a solid hand, where the port can find that, and what such a hand moves. */
  readonly surfaces: Surfaces | undefined;
  readonly looseBodies: LooseBodies;
  /**
   * The latest frame's time, on a clock that starts at 0 and never runs back, and the velocity of the rig whose frame it
   * is. Called before that frame's `steer`.
   */
  advance(time: number, rigVelocity: Vec3): void;
  /** Calls `moved` for each tracked body that may have moved or gone, at a cost that follows those, not the total. */
  refresh(): void;
  /** Before each of the app's own steps. */
  beforeStep(seconds: number): void;
  /** Runs the fixed steps that the clock is owed, each with its `beforeStep`. */
  stepPhysics(): void;
  getGravity(out: Vec3): Vec3;
  /** Whether something solid, other than `except`, a palm or an excluded body, lies between two points. */
  occluded(from: Vec3, to: Vec3, except?: Mover): boolean;
  /** Keeps held things and palms from touching a body, such as the player's own. Returns the undoing. */
  exclude(body: Body): () => void;
  dispose(): void;
}
