import { quat, vec3 } from 'gl-matrix';
import type { Rig } from '../input/frame.js';
import { createPose, createVec3, fromLocal, type Pose, type Vec3 } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import type { Clock } from './clock.js';
import { median, turnBetween } from './vectors.js';

export type ScaledRig = Pose & { scale: number };

/** Follows the rig, and tells travel from teleports. */
export interface RigMotion {
  rig: ScaledRig;
  /** Returns whether the rig leapt. `point` is the place in tracking space whose travel matters. */
  follow(next: Rig | undefined, point: Vec3, clock: Clock): boolean;
  /** The velocity at which the rig carries that point through the world. */
  travel(): Vec3;
}

export const toWorld = (out: Vec3, rig: ScaledRig, point: Vec3): Vec3 =>
  fromLocal(out, rig, vec3.scale(out, point, rig.scale) as Vec3);

export function createRigMotion(): RigMotion {
  const rig = { ...createPose(), scale: 1 };
  const velocities = Array.from({ length: 5 }, createVec3);
  const before = createPose();
  const velocity = createVec3();
  const previous = createVec3();
  const turn = createVec3();
  let count = 0;

  return {
    rig,
    follow(next, point, clock) {
      toWorld(before.position, rig, point);
      quat.copy(before.orientation, rig.orientation);
      if (isPose(next)) {
        const scale = next.scale ?? 1;
        vec3.copy(rig.position, next.position);
        quat.normalize(rig.orientation, next.orientation);
        if (scale > 1e-6 && scale < 1e6) rig.scale = +scale;
      }
      const seconds = Math.max(clock.step, clock.period / 2);
      vec3.scale(velocity, vec3.subtract(velocity, toWorld(velocity, rig, point), before.position), 1 / seconds);
      const trusted = velocities[count % 5];
      const allowance = 6 * Math.max(1, rig.scale) + vec3.length(trusted) / 2;
      const leapt =
        vec3.length(turnBetween(turn, before.orientation, rig.orientation)) > 0.1 + 4 * seconds ||
        (vec3.distance(velocity, trusted) > allowance &&
          vec3.distance(velocity, previous) > allowance + vec3.length(previous) / 4);
      vec3.copy(previous, velocity);
      vec3.copy(velocities[++count % 5], leapt ? trusted : velocity);
      return leapt;
    },
    // The median ignores a hop too short to be told from travel.
    travel: () => [0, 1, 2].map((axis) => median(velocities.map((each) => each[axis]))) as Vec3,
  };
}
