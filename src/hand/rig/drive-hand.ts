import { copyPose, createPose, type Pose } from '../../math/pose.js';
import type { HandModel } from '../model.js';
import type { BoneTree } from './bone-tree.js';
import { FOREARM } from './names.js';
import { createRetarget, type RetargetOptions } from './retarget.js';
import type { RigNode } from './source.js';

/** A hand's nodes in the order of `BONE_NAMES`. Absent where the rig has none. */
export type HandNodes = readonly (RigNode | undefined)[];

const depthOf = (node: RigNode | undefined): number => (node ? 1 + depthOf(node.parent) : 0);

/**
 * Returns the function that poses a hand's bones by its model. `beforePlacing` hears where the forearm is about to go,
 * and the factor on its size, in time to bring along what it hangs from.
 */
export function driveHand(
  tree: BoneTree,
  nodes: HandNodes,
  model: HandModel,
  options: RetargetOptions,
  beforePlacing?: (forearm: Pose, scale: number) => void,
): () => void {
  const poses = nodes.map((node) => node && createPose());
  const parentsFirst = nodes
    .flatMap((node, j) => (node ? { j, bone: tree.boneOf(node), pose: poses[j] as Pose, size: 1 } : []))
    .sort((a, b) => depthOf(a.bone.node) - depthOf(b.bone.node));
  const driven = parentsFirst.filter(({ j }) => !options.fingersOnly || (j > 0 && j < FOREARM));

  function read(): void {
    for (const part of parentsFirst) {
      copyPose(part.pose, part.bone.pose);
      part.size = part.bone.size;
    }
  }
  read();
  const retarget = createRetarget(poses, model.side, options);

  return () => {
    read();
    const scale = retarget(model, poses);
    beforePlacing?.(poses[FOREARM] as Pose, scale);
    for (const { bone, pose, size } of driven) {
      bone.moveTo(pose.position);
      if (!options.fingersOnly) bone.resize(size * scale);
      bone.turnTo(pose.orientation);
    }
  };
}
