import { quat } from 'gl-matrix';
import type { Side } from '../input/frame.js';
import { copyPose, mirrorPose, type Pose } from '../math/pose.js';
import type { Solid } from '../shape/shape.js';
import type { FingerPose } from './posing.js';

/** Where a hand is and what it holds. It is asked when the hand is drawn, as physics runs after a frame. */
export interface Situation {
  readonly rig: Pose & { scale: number };
  /** In world space, where there is one. */
  readonly head: Pose | undefined;
  readonly held: Solid | undefined;
  /** The pose of the grip point that it holds by. */
  readonly authored: FingerPose | undefined;
  /** The held object's pose in the grip's frame, in world metres. */
  getHeldOffset(out: Pose): Pose;
  /** In world space: at the device, or on a blocked object. */
  getDrawnGrip(out: Pose): Pose;
  /** The skeleton with its fingers bent against whatever they touch. It leaves the given one alone. */
  bend?(skeleton: Pose[]): Pose[];
}

/** Copies a pose with a unit rotation, mirrored if it belongs to a left hand. Mirroring twice undoes it. */
export function asRight(out: Pose, pose: Pose, side: Side): Pose {
  if (side === 'left') mirrorPose(out, pose);
  else copyPose(out, pose);
  quat.normalize(out.orientation, out.orientation);
  return out;
}
