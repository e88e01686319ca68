import type { HandModel } from '../../hand/model.js';
import { createRetarget } from '../../hand/rig/retarget.js';
import { createHandSkin, type HandSkin, opacityOf } from '../../hand/rig/skin.js';
import type { Hand } from '../../interaction/handles.js';
import { modelOf } from '../../interaction/model-of.js';
import { createGhost } from '../../interaction/solid/ghost.js';
import { clonePose, copyPose, type Pose } from '../../math/pose.js';

/** The bones of one drawing of the default hand. */
export interface HandBones {
  /** The 25 bones in world space, as of the latest `update`. */
  readonly bones: readonly Pose[];
  /** The factor by which to scale every bone. */
  readonly scale: number;
  /** Poses the bones, and returns the hand's opacity. At 0 it is not to be drawn, and the bones are left alone. */
  update(): number;
}

/** The default hand, for a renderer to build a skinned mesh from. */
export interface SkinnedHand extends HandBones {
  readonly skin: HandSkin;
  /** The real hand, while `solidHands` holds the drawn one back. It is inside a wall, so draw it with no depth test. */
  readonly ghost: HandBones;
}

function createBones(skin: HandSkin, model: HandModel, getOpacity: () => number): HandBones {
  const retarget = createRetarget(skin.rest, model.side, { stretch: true });
  const bones = skin.rest.map(clonePose);
  const posed = {
    bones,
    scale: 1,
    update(): number {
      const opacity = getOpacity();
      if (opacity === 0) return 0;
      for (let joint = 0; joint < bones.length; joint++) copyPose(bones[joint], skin.rest[joint]);
      posed.scale = retarget(model, bones);
      return opacity;
    },
  };
  return posed;
}

export function createSkinnedHand(hand: Hand): SkinnedHand {
  const model = modelOf(hand);
  const skin = createHandSkin(model.side);
  const real = createGhost(hand);
  const ghost = createBones(skin, real?.model ?? model, () => real?.update() ?? 0);
  return Object.assign(
    createBones(skin, model, () => opacityOf(model)),
    { skin, ghost },
  );
}
