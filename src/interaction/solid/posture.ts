import { blendPoses, copyPose, createPose, type Pose, ZERO } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import { createTwist, travelOf, twistBetween } from '../../physics/world/motion.js';
import { createBends } from './volume.js';

/** A hand's grip in world space, and the bends of its fingers. */
export interface Posture extends Pose {
  readonly bends: number[];
}

// In the player's metres: about how far a radian of turn or bend moves a fingertip.
const FINGER_LENGTH = 0.1;
// A hand on a surface makes no move that is shorter than the first of these, and all of one longer than the second.
const STILL = 0.0006;
const MOVING = 0.002;

const change = createTwist();

export const createPosture = (): Posture => ({ ...createPose(), bends: createBends() });

export function copyPosture(out: Posture, posture: Posture): Posture {
  for (let f = 0; f < 5; f++) out.bends[f] = posture.bends[f];
  copyPose(out, posture);
  return out;
}

/** Damps a very small move from `from` to `to`, which is the noise of tracking or of the solver. */
export function steady(to: Posture, from: Posture, scale: number): void {
  let bend = 0;
  for (let f = 0; f < 5; f++) bend = Math.max(bend, Math.abs(to.bends[f] - from.bends[f]));
  const travel = travelOf(twistBetween(change, from, to, ZERO), FINGER_LENGTH * scale) / scale;
  const share = smoothstep((Math.max(travel, bend * FINGER_LENGTH) - STILL) / (MOVING - STILL));
  blendPoses(to, from, to, share);
  for (let f = 0; f < 5; f++) to.bends[f] += (from.bends[f] - to.bends[f]) * (1 - share);
}
