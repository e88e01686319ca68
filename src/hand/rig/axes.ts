import { quat, vec3 } from 'gl-matrix';
import type { Side } from '../../input/frame.js';
import {
  clonePose,
  createPose,
  createQuat,
  createVec3,
  type Pose,
  type Quat,
  toLocal,
  type Vec3,
} from '../../math/pose.js';
import { KNUCKLES } from '../anatomy.js';
import { knuckleOf } from '../joints.js';
import { asRight } from '../situation.js';
import { aim, chain, createSkeleton, poseFromPoints } from '../skeleton.js';
import { createPoints, orient } from '../wrist-frame.js';
import { FOREARM } from './names.js';

/** A rig's bones in the order of `BONE_NAMES`, all in one space. Absent where the rig has none. */
export type RigPoses = readonly (Pose | undefined)[];

const between = (from: Vec3, to: Vec3): Vec3 => vec3.subtract(createVec3(), to, from) as Vec3;

/** A frame from knuckles, thumb first, given about the wrist. The thumb counts only beside a single finger. */
function palmFrame(knuckles: (Vec3 | undefined)[]): Quat {
  const fingers = knuckles.slice(1).filter((knuckle) => knuckle !== undefined);
  const backward = fingers.reduce((sum, knuckle) => between(knuckle, sum), createVec3());
  const first = fingers.length > 1 ? fingers[0] : (knuckles[0] as Vec3);
  const frame = createQuat();
  if (!orient(frame, backward, between(first, fingers[fingers.length - 1]))) {
    throw new Error("handfeel: the rig's wrist and knuckles lie on one line. Put it in its rest pose first.");
  }
  return frame;
}

/** With no tip bone: the last bone runs along the axis that the two before it use, or else straight on. */
function guessTip([first, second, last]: Pose[]): Vec3 {
  const axis = (bone: Pose, next: Pose): Vec3 => toLocal(createVec3(), bone, next.position);
  const agreed = vec3.angle(axis(first, second), axis(second, last)) < 0.1;
  const straight = between(second.position, last.position);
  const along = vec3.transformQuat(createVec3(), axis(second, last), last.orientation);
  return vec3.add(createVec3(), last.position, agreed && vec3.angle(along, straight) < 1 ? along : straight) as Vec3;
}

/** Each bone's rotation in the frame of its WebXR joint. Only positions say where a finger runs, so any axes will do. */
export function findBoneAxes(rest: RigPoses, side: Side): Quat[] {
  const bones = rest.map((pose) => pose && asRight(createPose(), pose, side));
  const wrist = clonePose(bones[0] as Pose);
  const knuckles = KNUCKLES.map((_, f) => bones[knuckleOf(f)]).map(
    (bone) => bone && between(wrist.position, bone.position),
  );
  const standard = palmFrame(KNUCKLES.map((knuckle, f) => knuckles[f] && (knuckle as Vec3)));
  quat.multiply(wrist.orientation, palmFrame(knuckles), quat.conjugate(standard, standard));

  const points = createPoints();
  for (let f = 0; f < 5; f++) {
    if (!knuckles[f]) continue;
    const knuckle = knuckleOf(f);
    const finger = bones.slice(knuckle, knuckle + 3) as Pose[];
    const places = [...finger.map((bone) => bone.position), bones[knuckle + 3]?.position ?? guessTip(finger)];
    for (let i = 0; i < 4; i++) toLocal(points[knuckle + i], wrist, places[i]);
  }
  const skeleton = createSkeleton();
  const joints = createSkeleton();
  poseFromPoints(skeleton, points);
  chain(joints, skeleton, wrist);
  joints[FOREARM] = clonePose(wrist);
  const forearm = bones[FOREARM];
  if (forearm) aim(joints[FOREARM].orientation, between(forearm.position, wrist.position));

  return joints.map((joint, j) => {
    const { orientation } = asRight(joint, joint, side);
    return quat.multiply(
      orientation,
      quat.conjugate(orientation, orientation),
      rest[j]?.orientation ?? createQuat(),
    ) as Quat;
  });
}
