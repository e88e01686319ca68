import type { HandNodes } from '../hand/rig/drive-hand.js';
import { BONE_NAMES, type BoneName, FOREARM } from '../hand/rig/names.js';
import type { RigNode } from '../hand/rig/source.js';
import type { Side } from '../input/frame.js';
import { findHumanBone, handNodesOf } from './body-names.js';
import { ancestorsOf, createFinder, isTwistBone, isUnder, skeletonOf } from './find-node.js';
import { finderOf, type HumanoidSource, type LimbNodes } from './match-body.js';
import { type HandMatch, matchHand } from './match-hand.js';
import type { HandRigOptions } from './rig-api.js';

/** Bones above an upper arm that show it to be part of a body, whatever they are called. */
const TORSO_BONES = 3;

export function refuseHand(side: Side, problem: string): never {
  const remedy = "Give its bones' names in the `bones` option, or for a VRM pass the VRM itself";
  throw new Error(`handfeel: the ${side} hand's rig ${problem}. ${remedy}.`);
}

export function findHand(source: HumanoidSource, side: Side, bones: HandRigOptions['bones'] = {}): HandMatch {
  for (const key of Object.keys(bones)) {
    if (!BONE_NAMES.includes(key as BoneName)) refuseHand(side, `has "${key}" in \`bones\`, which is no WebXR joint`);
  }
  const find = createFinder(skeletonOf(source.nodes));
  const ofHumanoid = handNodesOf(source.humanoid ?? {}, side);
  const given = BONE_NAMES.map((joint, j) => {
    const name = bones[joint];
    return name ? (find(name) ?? refuseHand(side, `has no bone "${name}"`)) : ofHumanoid[j];
  });
  return matchHand(finderOf(source), side, given);
}

export function hasTorso(source: HumanoidSource): boolean {
  const find = finderOf(source);
  return (['hips', 'head'] as const).some((bone) => findHumanBone(find, source.humanoid ?? {}, bone));
}

const bonesAbove = (node: RigNode): RigNode[] =>
  ancestorsOf(node).filter((above) => above.isBone && !isTwistBone(above));

/** The arm that a hand hangs from, if there is one, and whether that hangs from a body. */
export function findArm(
  source: HumanoidSource,
  hand: HandNodes,
  side: Side,
): { limb: LimbNodes; onBody: boolean } | undefined {
  const end = hand[0] as RigNode;
  const lower = hand[FOREARM] ?? bonesAbove(end)[0];
  if (!lower || !isUnder(end, lower)) return undefined;
  const named = findHumanBone(finderOf(source), source.humanoid ?? {}, `${side}UpperArm`);
  if (named && isUnder(lower, named)) {
    return { limb: [named, lower, end], onBody: hasTorso(source) || bonesAbove(named).length >= TORSO_BONES };
  }
  // A glove's own root and control bones must not be taken for an arm.
  const [upper, ...above] = bonesAbove(lower);
  return above.length >= (hasTorso(source) ? 1 : TORSO_BONES) ? { limb: [upper, lower, end], onBody: true } : undefined;
}
