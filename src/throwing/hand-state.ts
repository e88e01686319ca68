import type { HandInput, InputFrame, Side } from '../input/frame.js';
import type { Pose, Vec3 } from '../math/pose.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import type { Release, ReleaseKind } from './release.js';

/** What can close a hand. `fingers` is a bare hand's pinch or fist; a pointer presses `trigger`. */
export type Control = 'trigger' | 'squeeze' | 'fingers';

/** One control after the latest frame. */
export interface ControlState {
  /** 0 to 1. */
  readonly value: number;
  /** The highest value of this hold; 0 while open. */
  readonly peak: number;
  /** The value below which this hold ends; 0 while open. */
  readonly releaseBelow: number;
  readonly closed: boolean;
}

export interface ReleaseRequest {
  settings: ThrowSettings;
  /** The control that has just opened, whose ramp gives the instant. */
  control?: Control;
  /** The instant, where the caller knows it. With neither this nor `control`, it is the latest frame. */
  time?: number;
  /** Default: `throw` or `drop`, by speed. `cancel`, `break` and `place` leave with no velocity. */
  kind?: ReleaseKind;
  /** `center`: its centre of mass in the frame of `HandState.grip`, in world metres. */
  object?: { center?: Vec3; mass?: number };
}

/** One hand's grip and motion: the part that the throw tracker and the interaction share. */
export interface HandState {
  readonly side: Side;
  /** Copies what it needs from the frame. Never throws on bad data, and allocates nothing. */
  update(frame: InputFrame, settings: ThrowSettings): void;
  /** The latest frame's time, always finite. */
  readonly time: number;
  /** Repaired seconds since the frame before: never negative, and at most 0.1 however long the pause. */
  readonly elapsed: number;
  /** Whether the latest frame had a usable pose and was not paused. */
  readonly tracked: boolean;
  /** Whether it is tracked, or was within `trackingGrace`. */
  readonly present: boolean;
  readonly source: NonNullable<HandInput['source']>;
  /** The latest usable rig; identity until there is one. */
  readonly rig: Pose & { scale: number };
  /** The latest usable grip pose under the latest rig: world space, unit rotation. */
  readonly grip: Pose;
  /** Whether `grip` leapt in this frame: `world` for a teleport, snap turn or recentre, `hand` for a tracking fault. */
  readonly jump: 'none' | 'hand' | 'world';
  /**
   * Whether any hold must be cancelled in this frame: a pause, a cancelled press, a change of source, or tracking
   * lost past its grace. Every control then reads open, and needs a new squeeze to close.
   */
  readonly interrupted: boolean;
  /** Each control follows the release rule by itself, whatever `grabWith` says. */
  readonly controls: Readonly<Record<Control, ControlState>>;
  /** A fresh release from the history as it stands, with leverage, boost and weight applied. Always finite. */
  release(request: ReleaseRequest): Release;
}
