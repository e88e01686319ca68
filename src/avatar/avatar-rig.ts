import { refuse } from '../errors/refuse.js';
import { BoneTree } from '../hand/rig/bone-tree.js';
import { SIDES } from '../input/frame.js';
import { createPose } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { AvatarArm } from './avatar-arm.js';
import { type HumanBoneName, type HumanNodes, listHumanBones } from './body-names.js';
import { createFinder, skeletonOf } from './find-node.js';
import { bendKnee } from './knees.js';
import type { Limb } from './limb.js';
import { type HumanoidSource, matchBody } from './match-body.js';
import { measureBody } from './measure.js';
import type { AvatarRig, AvatarRigOptions } from './rig-api.js';
import { Stance, type Wearer } from './stance.js';
import { Torso } from './torso.js';

/** Not 0, since whatever hangs from the head may need its matrix inverted. */
const HIDDEN_SIZE = 1e-3;
const OPTIONS = ['bones', 'eyeHeight', 'hideHead', 'bendKnees'];

/** A second rig would take the first one's pose for the model's rest pose. */
const wornModels = /* @__PURE__ */ new WeakMap<object, AvatarRig>();

function checkEyeHeight(metres: number | undefined): number | undefined {
  if (metres === undefined || (typeof metres === 'number' && metres >= 0.3 && metres <= 3)) return metres;
  return refuse(`\`eyeHeight\` is in metres, from 0.3 to 3, not ${metres}. For a giant, scale the player's rig`);
}

function findNamed({ nodes }: HumanoidSource, bones: AvatarRigOptions['bones'] = {}): HumanNodes {
  const find = createFinder(skeletonOf(nodes));
  const known = listHumanBones();
  const named: HumanNodes = {};
  for (const [bone, name] of Object.entries(bones) as [HumanBoneName, string | undefined][]) {
    if (!known.includes(bone)) refuse(`\`bones\` has "${bone}". Use VRM's names, such as hips and leftUpperArm`);
    if (name === undefined) continue;
    named[bone] = find(String(name)) ?? refuse(`the avatar has no bone "${name}". Correct \`bones.${bone}\``);
  }
  return named;
}

/** Poses any renderer's humanoid by a player's head and hands. */
export function driveAvatar(source: HumanoidSource, wearer: Wearer, options: AvatarRigOptions): AvatarRig {
  const { player, models, clock } = wearer;
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) refuse(`createAvatarRig has no option "${unknown}". Use ${OPTIONS.join(', ')}`);
  if (source.skinFault) refuse(source.skinFault);
  if (wornModels.has(source.root)) {
    refuse("this model is already worn. Call its rig's dispose() first, or give each player a copy");
  }
  const stance = new Stance();
  stance.eyeHeight.reset(checkEyeHeight(options.eyeHeight));

  const nodes = matchBody(source, findNamed(source, options.bones));
  const measures = measureBody(source, nodes);
  const tree = new BoneTree(source);
  const torso = new Torso(tree, source.nodes[0], nodes, measures);
  const arms = nodes.arms.map((arm, s) => new AvatarArm(tree, source.nodes, arm, measures.body, models[s]));
  const legs = options.bendKnees ? nodes.findLegs().map((leg) => leg.map((node) => tree.boneOf(node)) as Limb) : [];
  const skinnedHead = tree.boneOf(source.skinnedHead ?? nodes.head);
  tree.keepDrawn();

  const rig = { ...createPose(), scale: 1 };
  let last = clock.time;

  function pose(): void {
    const seconds = clock.time - last;
    const weight = unit(avatar.weight);
    last = clock.time;
    stance.follow(seconds, player.getRig(rig), wearer);
    torso.pose(stance, rig, weight);
    for (let s = 0; s < 2; s++) arms[s].pose(seconds, torso.chest, weight, !!player[SIDES[s]].held);
    for (const leg of legs) bendKnee(leg, torso.body, torso.sunk);
    if (avatar.hideHead) skinnedHead.resize(HIDDEN_SIZE * skinnedHead.size);
  }

  const avatar: AvatarRig = {
    weight: 1,
    hideHead: options.hideHead ?? false,
    get eyeHeight() {
      return stance.eyeHeight.value;
    },
    fit: (eyeHeight) => stance.eyeHeight.reset(checkEyeHeight(eyeHeight)),
    getWrist(side, out) {
      const arm = arms[SIDES.indexOf(side)];
      return arm && out?.position
        ? arm.getWrist(out)
        : refuse("getWrist needs 'left' or 'right', and a pose to write into");
    },
    update: () => tree.update(pose),
    dispose() {
      tree.dispose();
      if (wornModels.get(source.root) === avatar) wornModels.delete(source.root);
    },
  };
  wornModels.set(source.root, avatar);
  return avatar;
}
