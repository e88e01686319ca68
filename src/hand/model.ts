import type { HandInput, Side } from '../input/frame.js';
import type { Pose, Vec3 } from '../math/pose.js';
import type { FingerName, Gesture } from './posing.js';

/** A hand, a finger or a bone. A whole reads as the mean of its parts, and setting it sets them all. */
export interface Curling {
  /** 0 is open and 1 a fist. Setting it takes effect at once, and sets `desiredCurl` too. */
  curl: number;
  /** What `curl` moves toward over time. */
  desiredCurl: number;
}

export interface FingerBone extends Curling {
  /** Metres to the next joint. */
  length: number;
  /** Radians at a curl of 0: bend toward the palm, spread toward the thumb, and roll. Mirrored for a left hand. */
  minRotation: Vec3;
  /** The same at a curl of 1. */
  maxRotation: Vec3;
}

export interface Finger extends Curling {
  /** From the knuckle out. */
  readonly bones: readonly [FingerBone, FingerBone, FingerBone];
  /** Metres from the wrist to its first bone. */
  knuckleDistance: number;
  /** 0 (lifted) to 1 (resting on a sensor, which keeps its curl at 0.2 or more). */
  touch: number;
  /** It opens no further than this. */
  minCurl: number;
}

/**
 * One hand as it is to be drawn. Poses are in world space with WebXR's joint axes: -Z runs toward the fingertips and
 * -Y leaves the palm. Tracked joints and a held object take the place of the curls in what the getters give.
 */
export interface HandModel extends Curling {
  readonly side: Side;
  readonly tracked: boolean;
  readonly fingers: Readonly<Record<FingerName, Finger>>;
  /** While true, the default, the device sets curls and touches in every frame. False leaves them to the app. */
  followsDevice: boolean;
  /** 0 shows a mesh's own animation and 1 this model. It moves toward `desiredWeight`, or toward 0 while not tracked. */
  weight: number;
  desiredWeight: number;
  /** Seconds in which a curl covers 95 % of the way to its goal. */
  curlTime: number;
  /** The same for `weight`. */
  weightTime: number;
  /** Its size beside the default hand: the tracked hand's own size times the rig's scale. */
  readonly scale: number;
  getWrist(out: Pose): Pose;
  getPalm(out: Pose): Pose;
  /** The device's elbow, or else an estimate. Its -Z runs toward the wrist. */
  getElbow(out: Pose): Pose;
  /** Writes the 25 WebXR joints: 75 numbers, and if asked 100 for their rotations and 25 for their radii. */
  getJoints(positions: number[], orientations?: number[], radii?: number[]): number[];
}

/** A hand model outside any interaction. */
export interface StandaloneHandModel extends HandModel {
  readonly gesture: Gesture;
  /** Moves time on. Without `input` the hand is not tracked, and its curls are the app's. */
  update(seconds: number, input?: HandInput, head?: Pose): void;
}
