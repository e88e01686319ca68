import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { driveAvatar } from '../../../avatar/avatar-rig.js';
import { driveHandRig } from '../../../avatar/hand-rig.js';
import type { AvatarRig, AvatarRigOptions, HandRig, HandRigOptions } from '../../../avatar/rig-api.js';
import type { HandModel } from '../../../hand/model.js';
import type { Hand, Player } from '../../../interaction/handles.js';
import { modelOf } from '../../../interaction/model-of.js';
import { wearerOf } from '../../scene/wearer.js';
import { rigSourceOf } from './rig-source.js';

/** Drives the bones under `root`, which must be in its rest pose, by a hand's model. */
export function createHandRig(root: TransformNode, hand: Hand | HandModel, options: HandRigOptions = {}): HandRig {
  return driveHandRig(rigSourceOf(root, 'createHandRig'), modelOf(hand), options);
}

/** Poses a humanoid, which must be in its rest pose, by a player's head and hands. It moves and scales `root`. */
export function createAvatarRig(root: TransformNode, player: Player, options: AvatarRigOptions = {}): AvatarRig {
  return driveAvatar(rigSourceOf(root, 'createAvatarRig'), wearerOf(player), options);
}
