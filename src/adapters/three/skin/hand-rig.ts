import type { Object3D } from 'three';
import { driveHandRig } from '../../../avatar/hand-rig.js';
import type { HandRig, HandRigOptions } from '../../../avatar/rig-api.js';
import type { HandModel } from '../../../hand/model.js';
import type { Hand } from '../../../interaction/handles.js';
import { modelOf } from '../../../interaction/model-of.js';
import { humanoidSourceOf, type VrmModel } from './humanoid-source.js';

/** Drives the bones under `root`, which must be in its rest pose, by a hand's model. */
export function createHandRig(
  root: Object3D | VrmModel,
  hand: Hand | HandModel,
  options: HandRigOptions = {},
): HandRig {
  return driveHandRig(humanoidSourceOf(root, 'createHandRig'), modelOf(hand), options);
}
