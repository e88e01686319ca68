import type { HandInput } from '../input/frame.js';
import type { Pose } from '../math/pose.js';
import type { Solid } from '../shape/shape.js';

export type Gesture = 'open' | 'fist' | 'point' | 'thumbs-up' | 'finger-gun' | 'pinch' | 'none';

export type FingerName = 'thumb' | 'index' | 'middle' | 'ring' | 'little';

/** An authored pose: a curl from 0 to 1 for a whole finger, or for each of its bones from the knuckle out. */
export type FingerPose = Partial<Record<FingerName, number | [number, number, number]>>;

/** What the interaction tells a hand's poser in each frame. The object is reused, and lives only for the call. */
export interface PoseStep {
  seconds: number;
  /** As it came, in tracking space: only its own pose has been checked. Undefined while not tracked. */
  input: HandInput | undefined;
  rig: Pose & { scale: number };
  /** World space, where there is one. */
  head: Pose | undefined;
  /** Where the device is, in world space. */
  grip: Pose;
  /** How far the control that grabs is closed, 0 to 1. */
  closure: number;
  held: Solid | undefined;
  fingers: FingerPose | undefined;
  /** The held object's pose in the grip's frame, in world metres. */
  heldOffset: Pose;
  /** Writes where the grip is to be drawn: `grip`, or on a blocked object. Asked late, as physics runs after a frame. */
  getDrawnGrip(out: Pose): Pose;
}
