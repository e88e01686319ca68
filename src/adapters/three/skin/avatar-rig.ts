import type { Object3D } from 'three';
import { driveAvatar } from '../../../avatar/avatar-rig.js';
import type { AvatarRig, AvatarRigOptions } from '../../../avatar/rig-api.js';
import type { Player } from '../../../interaction/handles.js';
import { wearerOf } from '../../scene/wearer.js';
import { humanoidSourceOf, type VrmModel } from './humanoid-source.js';

/** Poses a humanoid, which must be in its rest pose, by a player's head and hands. It moves and scales `root`. */
export function createAvatarRig(root: Object3D | VrmModel, player: Player, options: AvatarRigOptions = {}): AvatarRig {
  return driveAvatar(humanoidSourceOf(root, 'createAvatarRig'), wearerOf(player), options);
}
