import type { HandNodes } from '../hand/rig/drive-hand.js';
import type { RigNode } from '../hand/rig/source.js';
import { SIDES, type Side } from '../input/frame.js';
import type { FindNode } from './find-node.js';
import { vrmNames } from './hand-names.js';

/** A bone of a humanoid, by its name in VRM 1 or VRM 0. */
export type HumanBoneName =
  | 'hips'
  | 'spine'
  | 'chest'
  | 'upperChest'
  | 'neck'
  | 'head'
  | 'jaw'
  | `${Side}${'Eye' | 'Shoulder' | 'UpperArm' | 'LowerArm' | 'Hand' | 'UpperLeg' | 'LowerLeg' | 'Foot' | 'Toes'}`
  | `${Side}${'Thumb' | 'Index' | 'Middle' | 'Ring' | 'Little'}${'Metacarpal' | 'Proximal' | 'Intermediate' | 'Distal'}`;

/** The nodes that the app or a VRM has named. */
export type HumanNodes = Partial<Record<HumanBoneName, RigNode>>;

/** Other conventions' words for each bone that comes in pairs. The side stands before the word or after it. */
const PAIRED: Record<string, string[]> = {
  Eye: [],
  Shoulder: [],
  UpperArm: ['Arm'],
  LowerArm: ['ForeArm', 'Elbow'],
  Hand: ['Wrist'],
  UpperLeg: ['UpLeg', 'Thigh', 'Leg'],
  LowerLeg: ['Calf', 'Shin', 'Knee', 'Leg'],
  Foot: ['Ankle'],
  Toes: [],
};

export const listHumanBones = (): HumanBoneName[] =>
  [
    ...['hips', 'spine', 'chest', 'upperChest', 'neck', 'head', 'jaw'],
    ...SIDES.flatMap((side) => [...Object.keys(PAIRED).map((part) => side + part), ...vrmNames(side).flat()]),
  ].filter((name) => !name.endsWith('Tip')) as HumanBoneName[];

/** What a bone may be called, likeliest first. */
function aliasesOf(bone: HumanBoneName): string[] {
  const side = SIDES.find((side) => bone.startsWith(side));
  if (!side) return bone === 'hips' ? [bone, 'pelvis', 'hip'] : [bone];
  const part = bone.slice(side.length);
  const [letter] = side;
  return [part, ...PAIRED[part]].flatMap((word) => [side + word, `${word}_${letter}`, `J_Bip_${letter}_${word}`]);
}

/** Finds any bone but a finger's. */
export const findHumanBone = (find: FindNode, given: HumanNodes, bone: HumanBoneName): RigNode | undefined =>
  given[bone] ?? aliasesOf(bone).map(find).find(Boolean);

/** One hand's share of the named nodes. */
export function handNodesOf(given: HumanNodes, side: Side): HandNodes {
  const names = vrmNames(side)[given[`${side}ThumbIntermediate`] ? 1 : 0];
  return names.map((name) => given[name as HumanBoneName]);
}
