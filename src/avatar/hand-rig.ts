import { quat, vec3 } from 'gl-matrix';
import type { HandModel } from '../hand/model.js';
import { findBoneAxes } from '../hand/rig/axes.js';
import { BoneTree } from '../hand/rig/bone-tree.js';
import { driveHand, type HandNodes } from '../hand/rig/drive-hand.js';
import { BONE_NAMES, type BoneName, FOREARM } from '../hand/rig/names.js';
import type { PosedBone } from '../hand/rig/posed-bone.js';
import type { RigNode } from '../hand/rig/source.js';
import type { Side } from '../input/frame.js';
import { createPose, createQuat, createVec3, type Pose, type Quat, type Vec3 } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { Arm } from './arm.js';
import { findHumanBone, handNodesOf } from './body-names.js';
import { ancestorsOf, createFinder, isTwistBone, isUnder, skeletonOf } from './find-node.js';
import { aimBone, directionOf, distanceOf } from './limb.js';
import { finderOf, type HumanoidSource, type LimbNodes } from './match-body.js';
import { matchHand } from './match-hand.js';
import type { HandRig, HandRigOptions } from './rig-api.js';

/** Bones above an upper arm that show it to be part of a body, whatever they are called. */
const TORSO_BONES = 3;

const wrist = /* @__PURE__ */ createPose();
const elbow = /* @__PURE__ */ createPose();
const line = /* @__PURE__ */ createVec3();

function findHand(source: HumanoidSource, side: Side, bones: HandRigOptions['bones'] = {}): HandNodes {
  const fail = (problem: string): never => {
    throw new Error(
      `handfeel: the ${side} hand's rig ${problem}. Give its bones' names in the \`bones\` option, or for a VRM pass the VRM itself.`,
    );
  };
  for (const key of Object.keys(bones)) {
    if (!BONE_NAMES.includes(key as BoneName)) fail(`has "${key}" in \`bones\`, which is no WebXR joint`);
  }
  const find = createFinder(skeletonOf(source.nodes));
  const ofHumanoid = handNodesOf(source.humanoid ?? {}, side);
  const given = BONE_NAMES.map((joint, j) => {
    const name = bones[joint];
    return name ? (find(name) ?? fail(`has no bone "${name}"`)) : ofHumanoid[j];
  });
  const { nodes, missing, misnamed } = matchHand(finderOf(source), side, given);
  const [absent] = [...missing, ...misnamed];
  return absent ? fail(`has no bone "${absent}"`) : nodes;
}

/** The arm that a hand hangs from, if there is one, and whether that hangs from a body. */
function findArm(
  source: HumanoidSource,
  hand: HandNodes,
  side: Side,
): { limb: LimbNodes; onBody: boolean } | undefined {
  const find = finderOf(source);
  const end = hand[0] as RigNode;
  const bonesAbove = (node: RigNode): RigNode[] =>
    ancestorsOf(node).filter((above) => above.isBone && !isTwistBone(above));
  const lower = hand[FOREARM] ?? bonesAbove(end)[0];
  if (!lower || !isUnder(end, lower)) return undefined;
  const named = findHumanBone(find, source.humanoid ?? {}, `${side}UpperArm`);
  const upper = named && isUnder(lower, named) ? named : bonesAbove(lower)[0];
  if (!upper) return undefined;
  const hasTorso = (['hips', 'head'] as const).some((bone) => findHumanBone(find, source.humanoid ?? {}, bone));
  const onBody = hasTorso ? upper === named || bonesAbove(upper).length > 0 : bonesAbove(upper).length >= TORSO_BONES;
  return onBody || (upper === named && hand[FOREARM]) ? { limb: [upper, lower, end], onBody } : undefined;
}

/** An arm on a body stays at its shoulder and keeps its size, and reaches for the hand. */
function driveArm(
  source: HumanoidSource,
  tree: BoneTree,
  limb: LimbNodes,
  hand: HandNodes,
  model: HandModel,
): () => void {
  const poses = hand.map((node) => node && tree.boneOf(node).pose);
  const [axes] = findBoneAxes(poses, model.side);
  // At rest, an elbow bends toward the thumb's side.
  const frame = quat.multiply(createQuat(), (poses[0] as Pose).orientation, quat.conjugate(createQuat(), axes)) as Quat;
  const front = vec3.transformQuat(createVec3(), [model.side === 'left' ? 1 : -1, 0, 0], frame) as Vec3;
  const arm = new Arm(tree, source.nodes, limb, front, axes);
  return () => {
    const weight = model.tracked ? 1 : unit(model.weight);
    if (weight === 0) return;
    model.getWrist(wrist);
    // The player's elbow may lie on the line of the avatar's arm, so this also leans downward.
    directionOf(line, wrist.position, model.getElbow(elbow).position)[1] -= 0.5;
    arm.reach(wrist, line);
    for (const bone of arm.bones) bone.blend(weight);
  };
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

/** Poses one hand of any renderer's model, with as much of an arm as it has. */
export function driveHandRig(source: HumanoidSource, model: HandModel, options: HandRigOptions): HandRig {
  const hand = findHand(source, model.side, options.bones);
  const tree = new BoneTree(source);
  const arm = options.fingersOnly ? undefined : findArm(source, hand, model.side);
  const poseArm = arm?.onBody ? driveArm(source, tree, arm.limb, hand, model) : undefined;
  const poseHand = poseArm
    ? driveHand(tree, hand, model, { ...options, fingersOnly: true })
    : driveHand(tree, hand, model, options, arm && trail(tree.boneOf(arm.limb[0]), tree.boneOf(arm.limb[1])));
  if (!options.fingersOnly) tree.keepDrawn();

  function pose(): void {
    poseArm?.();
    poseHand();
  }
  return { update: () => tree.update(pose), dispose: () => tree.dispose() };
}
