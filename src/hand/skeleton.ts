import { quat, vec3 } from 'gl-matrix';
import {
  composePoses,
  copyPose,
  createPose,
  createQuat,
  createVec3,
  type Pose,
  type Quat,
  toLocal,
  type Vec3,
} from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { KNUCKLES, METACARPALS } from './anatomy.js';
import type { Digit } from './fingers.js';
import { FINGER_NAMES, JOINTS, knuckleOf, parentOf } from './joints.js';
import type { FingerPose } from './posing.js';

/** The 25 joints, each in the frame of its parent. The wrist's is in the frame of whatever carries the hand. */
export type Skeleton = Pose[];

export const createSkeleton = (): Skeleton => Array.from({ length: JOINTS }, createPose);

// The thumb of a relaxed hand in the wrist's frame. Positions cannot tell its roll, so that is carried from here.
const THUMB: Quat = [0.00329201, 0.37792772, 0.62704624, 0.6811555];

const angles = /* @__PURE__ */ createVec3();
const toward = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createQuat();
const frame = /* @__PURE__ */ createPose();

/** Bend, spread and roll as a rotation. */
export function fromAngles(out: Quat, rotation: Vec3): Quat {
  const sb = Math.sin(-rotation[0] / 2);
  const cb = Math.cos(rotation[0] / 2);
  const ss = Math.sin(rotation[1] / 2);
  const cs = Math.cos(rotation[1] / 2);
  const sr = Math.sin(rotation[2] / 2);
  const cr = Math.cos(rotation[2] / 2);
  out[0] = sb * cs * cr + cb * ss * sr;
  out[1] = cb * ss * cr - sb * cs * sr;
  out[2] = cb * cs * sr - sb * ss * cr;
  out[3] = cb * cs * cr + sb * ss * sr;
  return out;
}

/** Turns `out` the shortest way until its -Z lies along `direction`. */
export function aim(out: Quat, direction: Vec3): void {
  vec3.transformQuat(toward, direction, quat.conjugate(turn, out));
  turn[0] = toward[1];
  turn[1] = -toward[0];
  turn[2] = 0;
  turn[3] = vec3.length(toward) - toward[2];
  if (turn[3] > 1e-12) quat.normalize(out, quat.multiply(out, out, turn));
}

function aimMetacarpals(out: Skeleton): void {
  for (let j = 5; j < JOINTS; j += 5) {
    vec3.subtract(toward, out[j + 1].position, out[j].position);
    aim(quat.identity(out[j].orientation) as Quat, toward);
  }
}

/** Poses the fingers by their curls, or by an authored pose for those that it names. */
export function poseFromCurls(out: Skeleton, digits: readonly Digit[], authored: FingerPose | undefined): void {
  for (let f = 0; f < 5; f++) {
    const { bones, knuckleDistance } = digits[f];
    const knuckle = knuckleOf(f);
    const stretch = knuckleDistance / vec3.length(KNUCKLES[f] as Vec3);
    for (let i = 0; i < 3; i++) {
      out[knuckle].position[i] = KNUCKLES[f][i] * stretch;
      if (f > 0) out[knuckle - 1].position[i] = METACARPALS[f][i] * stretch;
    }
    const given = authored?.[FINGER_NAMES[f]];
    for (let b = 0; b < 3; b++) {
      const { minRotation, maxRotation, length, now } = bones[b];
      const curl = given === undefined ? now : unit(typeof given === 'number' ? given : given?.[b]);
      for (let i = 0; i < 3; i++) angles[i] = minRotation[i] + (maxRotation[i] - minRotation[i]) * curl;
      fromAngles(out[knuckle + b].orientation, angles);
      vec3.zero(out[knuckle + b + 1].position)[2] = -length;
    }
    quat.identity(out[knuckle + 3].orientation);
  }
  aimMetacarpals(out);
}

/** Poses the fingers through points given in the wrist's frame. */
export function poseFromPoints(out: Skeleton, points: Vec3[]): void {
  for (let f = 0; f < 5; f++) {
    const knuckle = knuckleOf(f);
    if (f > 0) vec3.copy(out[knuckle - 1].position, points[knuckle - 1]);
    vec3.zero(frame.position);
    quat.identity(frame.orientation);
    for (let j = knuckle; j < knuckle + 4; j++) {
      const { position, orientation } = out[j];
      toLocal(position, frame, points[j]);
      if (j === 1) quat.copy(orientation, THUMB);
      else quat.identity(orientation);
      if (j === knuckle + 3) break;
      toLocal(toward, frame, points[j + 1]);
      aim(orientation, vec3.subtract(toward, toward, position) as Vec3);
      composePoses(frame, frame, out[j]);
    }
  }
  aimMetacarpals(out);
}

export function copySkeleton(out: Skeleton, skeleton: Skeleton): void {
  for (let j = 0; j < JOINTS; j++) copyPose(out[j], skeleton[j]);
}

/** Writes every joint in the frame that `wrist` is given in. */
export function chain(out: Pose[], skeleton: Skeleton, wrist = skeleton[0]): void {
  copyPose(out[0], wrist);
  for (let j = 1; j < JOINTS; j++) composePoses(out[j], out[parentOf(j)], skeleton[j]);
}
