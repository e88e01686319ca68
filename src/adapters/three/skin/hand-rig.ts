import type { Bone, Object3D, SkinnedMesh } from 'three';
import { refuse } from '../../../errors/refuse.js';
import type { HandModel } from '../../../hand/model.js';
import { type BoneName, matchBones } from '../../../hand/rig/names.js';
import { createRetarget, type RetargetOptions } from '../../../hand/rig/retarget.js';
import type { Hand } from '../../../interaction/handles.js';
import { modelOf } from '../../../interaction/model-of.js';
import { DrivenBone } from './driven-bone.js';

export interface HandRigOptions extends RetargetOptions {
  /** The rig's own name for any bone that is not named as in WebXR, Mixamo, VRM or Unreal. */
  bones?: Partial<Record<BoneName, string>>;
}

/** A skeleton that follows a hand model. */
export interface HandRig {
  /** Once per frame, after the hands and after the rig's own animation. */
  update(): void;
  /** Gives the bones back as they were. */
  dispose(): void;
}

const isInSkeleton = (node: Object3D | null): boolean => !!node && ((node as Bone).isBone || isInSkeleton(node.parent));

/** Drives the bones under `root`, which must be in its rest pose, by a hand's model. */
export function createHandRig(root: Object3D, hand: Hand | HandModel, options: HandRigOptions = {}): HandRig {
  if (!root?.isObject3D) refuse('createHandRig needs the Object3D that holds the bones');
  const model = modelOf(hand);
  const nodes: Object3D[] = [];
  root.traverse((node) => nodes.push(node));
  const skins = nodes.filter((node) => (node as SkinnedMesh).isSkinnedMesh);
  // A mesh or a group is often named after the hand in it, so where there is a skeleton, nothing outside it counts.
  const skeletal = nodes.some(isInSkeleton);
  const names = nodes.map((node) => (skeletal && !isInSkeleton(node) ? '' : node.name));
  const found = matchBones(names, model.side, options.bones);
  const bones = found.map((index) => (index < 0 ? undefined : new DrivenBone(nodes[index])));
  const poses = bones.map((bone) => bone?.pose);
  const parentsFirst = nodes.flatMap((_, index) => bones[found.indexOf(index)] ?? []);

  const read = (): void => {
    for (const bone of parentsFirst) bone.restore();
    root.updateWorldMatrix(true, true);
    for (const bone of parentsFirst) bone.read();
  };
  read();
  const retarget = createRetarget(poses, model.side, options);
  // The bones carry the skin far from its bounds.
  const culled = skins.filter((skin) => skin.frustumCulled && !options.fingersOnly);
  for (const skin of culled) skin.frustumCulled = false;

  let disposed = false;
  return {
    update() {
      if (disposed) return;
      read();
      const scale = retarget(model, poses);
      for (const bone of parentsFirst) bone.write(scale);
    },
    dispose() {
      if (disposed) return;
      disposed = true;
      for (const bone of parentsFirst) bone.restore();
      for (const skin of culled) skin.frustumCulled = true;
    },
  };
}
