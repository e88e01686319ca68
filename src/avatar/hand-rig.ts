import { quat, vec3 } from 'gl-matrix';
import { createWarn } from '../errors/warn.js';
import type { HandModel } from '../hand/model.js';
import { findBoneAxes } from '../hand/rig/axes.js';
import { BoneTree } from '../hand/rig/bone-tree.js';
import { driveHand, type HandNodes } from '../hand/rig/drive-hand.js';
import { FOREARM } from '../hand/rig/names.js';
import type { PosedBone } from '../hand/rig/posed-bone.js';
import { SIDES, type Side } from '../input/frame.js';
import { createPose, createQuat, createVec3, type Pose, type Vec3 } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { Arm, createArmOfBody } from './arm.js';
import { findArm, findHand, hasTorso, refuseHand } from './find-hand.js';
import { aimBone, directionOf, distanceOf } from './limb.js';
import { type HumanoidSource, type LimbNodes, matchBody } from './match-body.js';
import { measureBody } from './measure.js';
import type { HandRig, HandRigOptions } from './rig-api.js';

const wrist = /* @__PURE__ */ createPose();
const elbow = /* @__PURE__ */ createPose();
const line = /* @__PURE__ */ createVec3();

/** At rest an elbow bends toward the thumb's side, so the hand says all that is needed of the body. */
function createArmOfHand(source: HumanoidSource, tree: BoneTree, limb: LimbNodes, hand: HandNodes, side: Side): Arm {
  const poses = hand.map((node) => node && tree.boneOf(node).pose);
  const [axes] = findBoneAxes(poses, side);
  const frame = quat.multiply(createQuat(), (poses[0] as Pose).orientation, quat.conjugate(createQuat(), axes));
  const front = vec3.transformQuat(createVec3(), [side === 'left' ? 1 : -1, 0, 0], frame) as Vec3;
  return new Arm(tree, source.nodes, limb, front, axes);
}

/** An arm on a body stays at its shoulder and keeps its size. */
function reachForHand(arm: Arm, model: HandModel): void {
  const weight = model.tracked ? 1 : unit(model.weight);
  if (weight === 0) return;
  model.getWrist(wrist);
  // The player's elbow may lie on the line of the avatar's arm, so this also leans downward.
  directionOf(line, wrist.position, model.getElbow(elbow).position)[1] -= 0.5;
  arm.reach(wrist, line);
  for (const bone of arm.bones) bone.blend(weight);
}

/** An upper arm with no body goes wherever its elbow does, still pointing back to where it was. */
const trail =
  (upper: PosedBone, lower: PosedBone) =>
  ({ position }: Pose, scale: number): void => {
    upper.resize(upper.size * scale);
    aimBone(upper, lower, position);
    directionOf(line, position, upper.pose.position);
    upper.moveTo(vec3.scaleAndAdd(line, position, line, distanceOf(upper, lower)) as Vec3);
  };

/** Returns the function that poses one hand, with as much of an arm as the model has. */
function choosePosing(source: HumanoidSource, tree: BoneTree, model: HandModel, options: HandRigOptions): () => void {
  const { side } = model;
  const { nodes: hand, missing, misnamed } = findHand(source, side, options.bones);
  if (missing.length > 0 && !options.bones && !options.fingersOnly && hasTorso(source)) {
    // A body with mittens still has an arm to pose.
    const body = matchBody(source, {});
    const arm = createArmOfBody(
      tree,
      source.nodes,
      body.arms[SIDES.indexOf(side)],
      measureBody(source, body).body,
      side,
    );
    return () => reachForHand(arm, model);
  }
  // In a hand that was made for this, a finger that would stay still is more likely a slip than a choice.
  const [absent] = hasTorso(source) ? missing : [...missing, ...misnamed];
  if (absent) refuseHand(side, `has no bone "${absent}"`);

  const found = options.fingersOnly ? undefined : findArm(source, hand, side);
  if (!found?.onBody) {
    const trailing = found && hand[FOREARM] && trail(tree.boneOf(found.limb[0]), tree.boneOf(found.limb[1]));
    return driveHand(tree, hand, model, options, trailing);
  }
  const arm = createArmOfHand(source, tree, found.limb, hand, side);
  const poseFingers = driveHand(tree, hand, model, { ...options, fingersOnly: true });
  return () => {
    reachForHand(arm, model);
    poseFingers();
  };
}

/** Poses one hand of any renderer's model. */
export function driveHandRig(source: HumanoidSource, model: HandModel, options: HandRigOptions): HandRig {
  if (source.skinFault) createWarn()(source.skinFault);
  const tree = new BoneTree(source);
  const pose = choosePosing(source, tree, model, options);
  if (!options.fingersOnly) tree.keepDrawn();
  return { update: () => tree.update(pose), dispose: () => tree.dispose() };
}
