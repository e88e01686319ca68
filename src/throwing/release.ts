import type { Side } from '../input/frame.js';
import type { Vec3 } from '../math/pose.js';

/**
 * `cancel`: the player did not mean it. `break`: the grip was torn open. `transfer`: another hand has the object.
 * `place`: a socket took it.
 */
export type ReleaseKind = 'throw' | 'drop' | 'cancel' | 'break' | 'transfer' | 'place';

/**
 * Why a hold ended against the player's will. The first three are causes of a `break`, and the rest of a `cancel`. An
 * app may give a cause of its own to `hand.release`.
 */
export type ReleaseCause =
  | 'blocked'
  | 'anchored'
  | 'overloaded'
  | 'tracking-lost'
  | 'paused'
  | 'input-cancelled'
  | 'input-changed'
  | 'time-restarted'
  | 'teleported'
  | 'too-far'
  | 'disabled'
  | 'removed'
  | 'moved'
  | 'replaced'
  | 'player-removed'
  | 'character-changed'
  | 'behavior-error'
  | 'contested'
  | 'refused'
  | 'disconnected'
  | 'app'
  | (string & {});

/** The evidence behind a release, in world space, for debug drawing. */
export interface ReleaseTrace {
  /** The measured point in the last frames, oldest first, each with its one-frame velocity. */
  samples: { time: number; position: Vec3; velocity: Vec3 }[];
  /** Points along the curve that the estimator believed. */
  fit: { time: number; position: Vec3 }[];
}

/** The end of a hold, in world space. */
export interface Release {
  hand: Side;
  kind: ReleaseKind;
  /** Why it ended, for a `break` or a `cancel`. */
  cause?: ReleaseCause;
  /** When the fingers began to open, in seconds on the frames' clock. */
  time: number;
  /** The time of the frame in which that was noticed. */
  detectedAt: number;
  /** At `time`: the object's centre of mass, or the felt point where there is no object. */
  position: Vec3;
  velocity: Vec3;
  angularVelocity: Vec3;
  /** 0 to 1. Low where tracking was lost near the release. */
  confidence: number;
  trace: ReleaseTrace;
}
