import { quat, vec3 } from 'gl-matrix';
import { createPose, createQuat, createVec3, fromLocal, type Pose, turnBetween, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import { type Joint, STYLES, type ThrowStyle } from './arm-styles.js';
import type { Random } from './random.js';

/** A right hand's grip at any time, in seconds from the instant at which the thrower means to let go. */
export type Trajectory = (time: number) => Pose;

const SHOULDER: Vec3 = [0.2, 1.4, 0];
// Upper arm, forearm, and from the wrist to the grip, in metres.
const BONES = [0.31, 0.27, 0.08];
const WIND_UP = 0.45;
const INSTANT = 1e-5;

/** How a limb moves from rest to rest: 0 to 1, with the least jerk. */
export function leastJerk(share: number): number {
  const x = clamp(share, 0, 1);
  return x * x * x * (10 - 15 * x + 6 * x * x);
}

/** A trajectory's exact velocity and spin. */
export function ratesOf(trajectory: Trajectory, time: number): { velocity: Vec3; angularVelocity: Vec3 } {
  const [before, after] = [trajectory(time - INSTANT), trajectory(time + INSTANT)];
  const [velocity, angularVelocity] = [createVec3(), createVec3()];
  vec3.subtract(velocity, after.position, before.position);
  turnBetween(angularVelocity, before.orientation, after.orientation);
  for (const rate of [velocity, angularVelocity]) vec3.scale(rate, rate, 1 / (2 * INSTANT));
  return { velocity, angularVelocity };
}

function chainOf(joints: Joint[], lean: number, duration: number): Trajectory {
  return (time) => {
    const woundUp = leastJerk((time + 0.4 * duration) / WIND_UP + 1);
    const [trunk, shoulder, elbow, wrist, twist] = joints.map(
      ([middle, sweep, lag, share]) =>
        middle + sweep * (leastJerk((time / duration - lag) / share + 0.5) - woundUp / 2),
    );
    const pose = createPose();
    const { position, orientation } = pose;
    quat.rotateY(orientation, orientation, trunk);
    fromLocal(position, pose, [SHOULDER[0], 0, 0]);
    quat.rotateZ(orientation, orientation, lean);
    [shoulder, elbow, wrist].forEach((angle, bone) => {
      quat.rotateX(orientation, orientation, angle);
      fromLocal(position, pose, [0, -BONES[bone], 0]);
    });
    quat.rotateY(orientation, orientation, twist);
    return pose;
  };
}

const speedOf = (trajectory: Trajectory, time: number): number => vec3.length(ratesOf(trajectory, time).velocity);

function fastestInstant(trajectory: Trajectory, duration: number): number {
  let best = 0;
  for (let step = duration / 8; step > 1e-5; step /= 2) {
    const tries = [best - step, best, best + step];
    const speeds = tries.map((time) => speedOf(trajectory, time));
    best = tries[speeds.indexOf(Math.max(...speeds))];
  }
  return best;
}

/**
 * A trunk, shoulder, elbow and wrist that wind up and then swing, each a little after the one before. `lead` seconds
 * before its peak speed, the hand moves at `speed` toward -Z, rising by `elevation`.
 */
export function createArm(
  style: ThrowStyle,
  speed: number,
  elevation: number,
  lead: number,
  random: Random,
): Trajectory {
  const { speeds, joints, lean } = STYLES[style];
  // A harder throw is both longer and quicker.
  const size = clamp(speed / speeds[1], 0.05, 1.2) ** 0.4;
  const varied = joints.map(
    ([middle, sweep, lag, share]): Joint => [
      middle + random.normal(0.08),
      sweep * size * random.between(0.8, 1.2),
      lag + random.normal(0.02),
      share * random.between(0.9, 1.1),
    ],
  );
  const tilt = lean + random.normal(0.1);
  const slow = chainOf(varied, tilt, 1);
  const peak = fastestInstant(slow, 1);
  let duration = speedOf(slow, peak) / speed;
  for (let round = 0; round < 8; round++) {
    duration *= speedOf(chainOf(varied, tilt, duration), peak * duration - Math.min(lead, duration / 8)) / speed;
  }
  const chain = chainOf(varied, tilt, duration);
  const meant = peak * duration - Math.min(lead, duration / 8);

  const heading = vec3.normalize(createVec3(), ratesOf(chain, meant).velocity);
  const body: Pose = { position: [0, SHOULDER[1], 0], orientation: createQuat() };
  quat.rotateX(body.orientation, body.orientation, elevation - Math.asin(heading[1]));
  quat.rotateY(body.orientation, body.orientation, Math.atan2(heading[0], -heading[2]));
  return (time) => {
    const pose = chain(meant + time);
    fromLocal(pose.position, body, pose.position);
    quat.multiply(pose.orientation, body.orientation, pose.orientation);
    return pose;
  };
}
