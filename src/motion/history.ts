import type { Rig } from '../input/frame.js';
import type { Pose } from '../math/pose.js';
import type { MotionSample } from './estimator.js';

export type ScaledRig = Pose & { scale: number };

/** One tracked frame, in tracking space. */
export interface Sample extends MotionSample {
  rig: ScaledRig;
  /** How far each control was closed. */
  levels: number[];
  /** The way here from the sample before is known not to be motion. */
  broken?: boolean;
  /** Tracking was lost or guessed just before. */
  doubtful?: boolean;
}

export const createRig = (): ScaledRig => ({ position: [0, 0, 0], orientation: [0, 0, 0, 1], scale: 1 });

/** Copies a pose, making its rotation a unit one, and its scale if it has a usable one. */
export function keepPose(out: Rig, { position, orientation, scale = 1 }: Rig): void {
  let square = 0;
  for (let i = 0; i < 4; i++) square += orientation[i] ** 2;
  // q and -q are one rotation, and devices switch between them.
  const size = Math.sqrt(square) * (orientation[3] < 0 ? -1 : 1);
  for (let i = 0; i < 4; i++) out.orientation[i] = orientation[i] / size;
  for (let i = 0; i < 3; i++) out.position[i] = position[i];
  if (scale > 1e-6 && scale < 1e6) out.scale = +scale;
}
