import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { createPose } from '../../src/math/pose.js';
import { clamp } from '../../src/math/scalar.js';
import type { Trajectory } from '../../src/simulation/arm.js';
import { throwAlong } from '../../src/simulation/throw.js';
import type { Trial } from './trial.js';

/** A ball's path by motion capture, in the hand and then in flight. The velocity is measured from the flight. */
export interface Toss {
  rate: number;
  positions: Vec3[];
  release: { time: number; velocity: Vec3 };
}

const RATES = [72, 90, 120];

/** One toss at each of a headset's frame rates. The ball stands in for the hand, and the trigger is simulated. */
export function trialsOfToss({ rate, positions, release }: Toss, seed: number): Trial[] {
  const trajectory: Trajectory = (time) => {
    const at = clamp((release.time + time) * rate, 0, positions.length - 1);
    const pose = createPose();
    vec3.lerp(pose.position, positions[Math.floor(at)], positions[Math.ceil(at)], at % 1);
    return pose;
  };
  return RATES.map((frameRate, i) => {
    const { frames, truth } = throwAlong(trajectory, { seed: seed * RATES.length + i, rate: frameRate });
    return { frames, hand: 'right', truth: { time: truth.time, velocity: release.velocity } };
  });
}
