import { quat, vec3 } from 'gl-matrix';
import type { Side } from '../../input/frame.js';
import { blendPoses, composePoses, copyPose, createPose, type Pose, relativePose } from '../../math/pose.js';
import { unit } from '../../math/scalar.js';
import { JOINTS, knuckleOf, parentOf } from '../joints.js';
import type { HandModel } from '../model.js';
import { createSkeleton } from '../skeleton.js';
import { findBoneAxes, type RigPoses } from './axes.js';
import { FOREARM } from './names.js';

export interface RetargetOptions {
  /** Moves bones onto the model's joints, so that fingertips land where they should. Default: bones keep their lengths. */
  stretch?: boolean;
  /** Leaves the wrist, the forearm and the size alone, for an avatar whose arms are moved by something else. */
  fingersOnly?: boolean;
}

/**
 * Takes the rig's own pose, animated or at rest, and overwrites it with the world pose to draw. Returns the factor by
 * which to scale every bone.
 */
export type Retarget = (model: HandModel, bones: RigPoses) => number;

const positions = /* @__PURE__ */ new Array<number>(JOINTS * 3).fill(0);
const orientations = /* @__PURE__ */ new Array<number>(JOINTS * 4).fill(0);
const targets = /* @__PURE__ */ createSkeleton();
const own = /* @__PURE__ */ createSkeleton();
const wanted = /* @__PURE__ */ createPose();

/** Fingers' metacarpals and all tips only ride along with the bone that they hang from. */
const isDriven = (joint: number): boolean => joint % 5 > 0 && joint % 5 < 4;

/** Prepares to drive a rig of any shape and axes, from its bones' rest poses. */
export function createRetarget(rest: RigPoses, side: Side, { stretch, fingersOnly }: RetargetOptions = {}): Retarget {
  const axes = findBoneAxes(rest, side);
  // The knuckle that the rig's size is measured to: the middle finger's, or else its nearest neighbour's.
  const gauge = [2, 1, 3, 4].map(knuckleOf).find((j) => rest[j]) as number;

  return (model, bones) => {
    const wrist = bones[0] as Pose;
    model.getJoints(positions, orientations);
    for (let j = 0; j < JOINTS; j++) {
      const { position, orientation } = targets[j];
      for (let i = 0; i < 3; i++) position[i] = positions[j * 3 + i];
      for (let i = 0; i < 4; i++) orientation[i] = orientations[j * 4 + i];
      quat.multiply(orientation, orientation, axes[j]);
      // Each bone relative to the one before, however the rig nests them, so that a blend keeps their lengths.
      if (j > 0 && bones[j] && bones[parentOf(j)]) relativePose(own[j], bones[parentOf(j)] as Pose, bones[j] as Pose);
    }
    const fit = vec3.distance(targets[gauge].position, targets[0].position) / vec3.length(own[gauge].position);
    // A rig that is scaled to nothing has no size to fit.
    if (!(fit > 0 && fit < Infinity)) return 1;
    const scale = fingersOnly ? 1 : fit;

    const forearm = bones[FOREARM];
    if (forearm && !fingersOnly) {
      const length = scale * vec3.distance(forearm.position, wrist.position);
      model.getElbow(forearm);
      if (!stretch) {
        const reach = vec3.distance(forearm.position, targets[0].position);
        vec3.lerp(forearm.position, targets[0].position, forearm.position, length / (reach || 1));
      }
      quat.multiply(forearm.orientation, forearm.orientation, axes[FOREARM]);
    }
    if (!fingersOnly) copyPose(wrist, targets[0]);

    for (let j = 1; j < JOINTS; j++) {
      const bone = bones[j];
      const parent = bones[parentOf(j)];
      if (!bone || !parent) continue;
      for (let i = 0; i < 3; i++) own[j].position[i] *= scale;
      if (isDriven(j)) {
        relativePose(wanted, targets[parentOf(j)], targets[j]);
        for (let i = 0; i < 3; i++)
          wanted.position[i] = stretch ? (wanted.position[i] * scale) / fit : own[j].position[i];
        blendPoses(own[j], own[j], wanted, unit(model.weight));
      }
      composePoses(bone, parent, own[j]);
    }
    return scale;
  };
}
