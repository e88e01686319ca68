import type { Pose, Vec3 } from '../math/pose.js';

/** The measured point at one instant. */
export interface MotionSample extends Pose {
  time: number;
}

/** Works out a throw from recent samples, oldest first, and the instant at which the fingers began to open. */
export type Estimator = (samples: readonly MotionSample[], time: number) => { velocity: Vec3; angularVelocity: Vec3 };
