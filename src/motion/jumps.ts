import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, turnBetween } from '../math/pose.js';
import type { Clock } from './clock.js';
import { STALE, TOP_SPEED } from './tuning.js';

/** `turn`: a sudden turn about the vertical, as in a snap turn. `move`: any other leap. */
export type Leap = 'none' | 'move' | 'turn';

/** Tells, as each pose comes, whether it got there by moving. A throw has hindsight, and uses `mendPath` instead. */
export interface LeapDetector {
  /** `returned`: the pose was missing in the frame before. */
  follow(pose: Pose, clock: Clock, returned?: boolean): Leap;
  /** The next pose has no past. */
  clear(): void;
}

/** `limits` are the changes of speed, in m/s, and of turning, in rad/s, that one frame of real motion stays under. */
export function createLeapDetector(limits: { speed: number; turn: number }): LeapDetector {
  const last = createPose();
  // The newest step, the one before it, and the last one that was believed.
  const [step, previous, trusted] = [0, 1, 2].map(() => ({ velocity: createVec3(), spin: createVec3() }));
  const recent = { time: -Infinity, speed: 0, allowance: 0, seconds: 0 };

  // Written out, since a fraction returned by a function that is not inlined becomes garbage.
  function moves({ velocity }: typeof step): boolean {
    let square = 0;
    for (let axis = 0; axis < 3; axis++) square += (step.velocity[axis] - velocity[axis]) ** 2;
    return square > recent.allowance ** 2;
  }

  function turns({ spin }: typeof step): boolean {
    const tilt = Math.abs(step.spin[0] - spin[0]) + Math.abs(step.spin[2] - spin[2]);
    const yaw = Math.abs(step.spin[1] - spin[1]);
    return yaw > limits.turn + vec3.length(spin) / 2 + 3 * tilt && yaw * recent.seconds > 0.1;
  }

  function remember(as: typeof step): void {
    vec3.copy(as.velocity, step.velocity);
    vec3.copy(as.spin, step.spin);
  }

  return {
    follow(pose, clock, returned) {
      const waited = clock.now - recent.time;
      const same =
        vec3.exactEquals(pose.position, last.position) && quat.exactEquals(pose.orientation, last.orientation);
      if (same && waited < STALE) return 'none';
      // A stamp that comes too soon must not make a step look fast.
      recent.seconds = Math.max(waited, clock.period * 0.75);
      recent.time = clock.now;
      recent.speed *= Math.exp(-waited / 0.08);
      turnBetween(step.spin, last.orientation, pose.orientation);
      for (let axis = 0; axis < 3; axis++) {
        step.velocity[axis] = (pose.position[axis] - last.position[axis]) / recent.seconds;
        step.spin[axis] /= recent.seconds;
      }
      copyPose(last, pose);

      // Real tracking is rough in proportion to speed, and a step like the one before is motion.
      recent.allowance = 2 * recent.speed + (returned && waited > STALE ? 0.5 : limits.speed + 60 * clock.step);
      const moved = (moves(previous) && moves(trusted)) || vec3.length(step.velocity) > TOP_SPEED + 10 * limits.speed;
      const leap = waited === Infinity ? 'none' : turns(previous) && turns(trusted) ? 'turn' : moved ? 'move' : 'none';
      remember(previous);
      if (leap === 'none') {
        remember(trusted);
        recent.speed = Math.max(recent.speed, vec3.length(step.velocity));
      }
      return leap;
    },
    clear() {
      recent.time = -Infinity;
    },
  };
}
