import type { HandNodes } from '../hand/rig/drive-hand.js';
import { FOREARM } from '../hand/rig/names.js';
import type { RigNode, RigSource } from '../hand/rig/source.js';
import { SIDES, type Side } from '../input/frame.js';
import { findHumanBone, type HumanBoneName, type HumanNodes, handNodesOf } from './body-names.js';
import { ancestorsOf, createFinder, type FindNode, isTwistBone, isUnder, skeletonOf } from './find-node.js';
import { matchHand } from './match-hand.js';

/** A model, with what a VRM says about it. */
export interface HumanoidSource extends RigSource {
  /** With it, names count for nothing. */
  humanoid?: HumanNodes;
  /** The head that the skin follows, where that is not the one that is posed. */
  skinnedHead?: RigNode;
}

/** An arm or a leg, from the body outward. */
export type LimbNodes = [upper: RigNode, lower: RigNode, end: RigNode];

export interface ArmNodes {
  limb: LimbNodes;
  shoulder: RigNode | undefined;
  /** Absent if it has fewer than two whole fingers. */
  hand: HandNodes | undefined;
}

export interface BodyNodes {
  hips: RigNode;
  /** The bone that carries both arms. */
  chest: RigNode;
  /** From the hips up to the chest, and from there to just below the head. */
  spine: RigNode[];
  neck: RigNode[];
  head: RigNode;
  eyes: RigNode[];
  /** Left, then right. */
  arms: ArmNodes[];
  /** Finds the legs, which only some rigs need. */
  findLegs(): LimbNodes[];
}

const ARM = ['UpperArm', 'LowerArm', 'Hand'] as const;
const LEG = ['UpperLeg', 'LowerLeg', 'Foot'] as const;

export const finderOf = (source: HumanoidSource, nodes = skeletonOf(source.nodes)): FindNode =>
  createFinder(source.humanoid ? [] : nodes);

function fail(problem: string): never {
  throw new Error(`handfeel: the avatar ${problem}.`);
}

/** Only the hips, the head and the limbs are found by name. The bones between them follow from the tree. */
export function matchBody(source: HumanoidSource, named: HumanNodes): BodyNodes {
  const given = { ...source.humanoid, ...named };
  const skeleton = skeletonOf(source.nodes);
  const find = finderOf(source, skeleton);
  const lookUp = (bone: HumanBoneName): RigNode | undefined => findHumanBone(find, given, bone);

  function need(bones: HumanBoneName[]): RigNode[] {
    const missing = bones.filter((bone) => !lookUp(bone));
    if (missing.length === 0) return bones.map(lookUp) as RigNode[];
    return fail(
      `has no bone for ${missing.join(', ')}. Pass the node that holds the whole skeleton, or for a VRM the VRM ` +
        `itself, or give the model's own names in the \`bones\` option, as in { ${missing[0]}: 'Bone.001' }`,
    );
  }

  function limbOf(side: Side, parts: typeof ARM | typeof LEG): LimbNodes {
    const names = parts.map((part) => `${side}${part}` as const);
    const [upper, lower, end] = need(names);
    if (isUnder(end, lower) && isUnder(lower, upper)) return [upper, lower, end];
    return fail(`needs ${names.join(', ')} each to hang from the one before. Nest them, or correct them in \`bones\``);
  }

  const [hips, head] = need(['hips', 'head', ...SIDES.flatMap((side) => ARM.map((part) => `${side}${part}` as const))]);
  const limbs = SIDES.map((side) => limbOf(side, ARM));
  const column = ancestorsOf(head);
  const chest =
    column.find((node) => limbs.every(([upper]) => isUnder(upper, node))) ??
    fail('needs its head and arms to hang from one spine. Correct them in `bones`');

  const arms = limbs.map((limb, s): ArmNodes => {
    const [upper, , wrist] = limb;
    const inHand = skeleton.filter((node) => isUnder(node, wrist));
    const { nodes, missing } = matchHand(
      finderOf(source, inHand),
      SIDES[s],
      handNodesOf(given, SIDES[s]).with(0, wrist),
    );
    const belowChest = ancestorsOf(upper).filter((node) => isUnder(node, chest) && !isTwistBone(node));
    return { limb, shoulder: belowChest.at(-1), hand: missing.length > 0 ? undefined : nodes.with(FOREARM, undefined) };
  });
  const aboveChest = column.indexOf(chest);
  return {
    hips,
    chest,
    spine: column
      .slice(aboveChest)
      .filter((node) => node !== hips && !isUnder(hips, node))
      .reverse(),
    neck: column.slice(0, aboveChest).reverse(),
    head,
    eyes: SIDES.flatMap((side) => lookUp(`${side}Eye`) ?? []).filter((eye) => isUnder(eye, head)),
    arms,
    findLegs: () => SIDES.map((side) => limbOf(side, LEG)),
  };
}
