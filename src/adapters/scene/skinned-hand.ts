import { createRetarget } from '../../hand/rig/retarget.js';
import { createHandSkin, type HandSkin, opacityOf } from '../../hand/rig/skin.js';
import type { Hand } from '../../interaction/handles.js';
import { modelOf } from '../../interaction/model-of.js';
import { clonePose, copyPose, type Pose } from '../../math/pose.js';

/** The default hand, for a renderer to build a skinned mesh from. */
export interface SkinnedHand {
  readonly skin: HandSkin;
  /** The 25 bones in world space, as of the latest `update`. */
  readonly bones: readonly Pose[];
  /** The factor by which to scale every bone. */
  readonly scale: number;
  /** Poses the bones, and returns the hand's opacity. At 0 it is not to be drawn, and the bones are left alone. */
  update(): number;
}

export function createSkinnedHand(hand: Hand): SkinnedHand {
  const model = modelOf(hand);
  const skin = createHandSkin(model.side);
  const retarget = createRetarget(skin.rest, model.side, { stretch: true });
  const bones = skin.rest.map(clonePose);
  const skinned = {
    skin,
    bones,
    scale: 1,
    update(): number {
      const opacity = opacityOf(model);
      if (opacity === 0) return 0;
      for (let joint = 0; joint < bones.length; joint++) copyPose(bones[joint], skin.rest[joint]);
      skinned.scale = retarget(model, bones);
      return opacity;
    },
  };
  return skinned;
}
