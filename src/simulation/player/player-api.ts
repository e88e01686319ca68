import type { InputFrame, InputSource, Rig } from '../../input/frame.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { Pose, Quat, Vec3 } from '../../math/pose.js';
import type { Settings } from '../../settings/settings.js';

/** A downward pull in m/s², or a vector. */
export type Gravity = number | Vec3;

/** What a simulated player can see of an object. A `Grabbable` will do. */
export type Watched = Pick<Grabbable, 'getPose' | 'getVelocity'> & {
  readonly heldBy?: readonly unknown[];
  readonly settings?: Partial<Pick<Settings, 'grabWith' | 'holdMode'>>;
};

export interface SimulatedPlayerOptions {
  /** The same seed and commands give the same frames. Default 1. */
  seed?: number;
  /** Frames a second. Default 90. */
  rate?: number;
  /** The standard deviation of tracked positions, in metres. Rotations get 3 mrad for each millimetre. Default 0. */
  noise?: number;
  /** Where the player stands. Default: at the origin, facing -Z. */
  rig?: Rig;
  /** Metres above the floor. The hands start at waist height in front. Default 1.6. */
  eyeHeight?: number;
  /** What `throwAt` and `catch` expect. Default 9.81. */
  gravity?: Gravity;
  /** `hand`: bare hands with 25 joints, which grab by making a fist. Default `controller`. */
  source?: 'controller' | 'hand';
  /** The controller button that it grabs with, unless an object's `grabWith` names the other. Default `trigger`. */
  button?: 'trigger' | 'squeeze';
}

export interface ThrowOptions {
  /** Where the hand lets go. Default: a little ahead of where it is. */
  from?: Vec3;
}

export interface ThrowAtOptions extends ThrowOptions {
  /** Seconds in the air: longer is higher. Default: the flight that takes least effort. */
  flightTime?: number;
  gravity?: Gravity;
  /** What the hand holds, so that its centre is aimed and not the hand's. Default: what it last picked up or caught. */
  object?: Watched;
}

export interface CatchOptions {
  /** The hand meets the flight where it passes nearest to this point. Default: where the hand is. */
  near?: Vec3;
  /** How far from there the hand will go, in metres. Default 1. */
  reach?: number;
  /** Seconds by which the press is late; negative is early. Default 0. */
  timingError?: number;
  /** How far off the hand is placed. Default [0, 0, 0]. */
  aimError?: Vec3;
  /** Seconds to wait for the object to come. Default 3. */
  timeout?: number;
  gravity?: Gravity;
}

/**
 * One hand of a simulated player. Commands are in world space. They queue up, run back to back as frames are made,
 * and return the hand, so that they chain.
 */
export interface SimulatedHand {
  /** Whether any command is running or waiting. */
  readonly busy: boolean;
  /** Whether the button is down, or the fist closed. */
  readonly closed: boolean;
  /** Where the hand truly is, without tracking noise. */
  readonly position: Vec3;
  /** Takes `seconds`, or longer if that would be faster than an arm. Default: an easy pace. */
  moveTo(point: Vec3, seconds?: number): this;
  /** Turns the grip. Default 0.3 s. */
  turnTo(orientation: Quat, seconds?: number): this;
  close(): this;
  open(): this;
  /** Lets go of what it has, reaches for an object at rest, and closes on it. */
  pickUp(object: Watched, seconds?: number): this;
  /** Lets go of what it has, points its index finger along `direction`, pushes the tip 2 cm past `point`, and draws back. */
  poke(point: Vec3, direction: Vec3): this;
  /** Winds up, swings, and starts to open at the instant that it has this velocity. For a toggled object it presses. */
  throw(velocity: Vec3, options?: ThrowOptions): this;
  /** Throws on an arc through `point`. */
  throwAt(point: Vec3, options?: ThrowAtOptions): this;
  /** Waits for an object to fly, moves to meet it, and presses as it arrives. After a miss it opens again. */
  catch(object: Watched, options?: CatchOptions): this;
  wait(seconds: number): this;
  /** Calls back when the commands before it are done. */
  call(callback: () => void): this;
  /** Drops every command and slows to a halt, with the button as it is. */
  stop(): this;
}

/** A scripted person, who acts only through ordinary input frames. */
export interface SimulatedPlayer extends InputSource {
  readonly left: SimulatedHand;
  readonly right: SimulatedHand;
  /** In tracking space. It may be changed at any moment, as may `rig` and `gravity`. */
  head: Pose;
  rig: Rig | undefined;
  gravity: Gravity;
  /** The latest frame's time. */
  readonly time: number;
  /** Makes the next `seconds` of frames at once, for a test with no clock. */
  run(seconds: number, feed: (frame: InputFrame) => void): void;
}
