import type { Object3D } from 'three';
import { refuse } from '../../errors/refuse.js';
import { checkPose } from '../../math/checks.js';
import { createPose } from '../../math/pose.js';
import { createPropBody } from '../rapier/prop-body.js';
import type { RapierModule, RapierWorld } from '../rapier/types.js';
import { refuseNonObject } from '../scene/not-loaded.js';
import { createProp, type Prop, type PropBody, type PropOptions } from '../scene/prop.js';
import type { Hands } from './hands-api.js';
import { shapeOf } from './meshes.js';
import { getWorldPose, scaleBy } from './transforms.js';

/** handfeel never imports Rapier, which could load a second copy of it, so a prop is told of the app's. */
export interface RapierPropOptions extends PropOptions {
  rapier: RapierModule;
  /** The world that was given to `rapierPhysics`. */
  world: RapierWorld;
}

/** Gives a loaded model a Rapier body where it now is, and lets hands take it. */
export function addProp<Body>(hands: Hands<Body>, model: Object3D, options: RapierPropOptions): Prop<Body> {
  if (!model?.isObject3D) refuseNonObject('addProp()', model, 'the hands and then a model, such as gltf.scene');
  if (!options?.rapier?.ColliderDesc) refuse('addProp() needs `rapier`, the module that you import Rapier as');
  if (!options.world?.forEachActiveRigidBody) refuse('addProp() needs `world`, the one given to rapierPhysics()');
  const { rapier, world, ...others } = options;
  const pose = () => checkPose(getWorldPose(createPose(), model), "the model's place in the scene");
  const createBody = () => createPropBody(rapier, world, pose()) as PropBody<Body>;
  return createProp(hands, model, others, { getShape: shapeOf, scaleBy, createBody });
}
