import type { RapierContext, RapierRigidBody } from '@react-three/rapier';
import type { Object3D } from 'three';
import { isInstance } from '../three/instances.js';
import { isWithin } from '../three/transforms.js';

/** What to hand to `hands.add`. */
export interface Target {
  object: Object3D;
  body?: RapierRigidBody;
}

export const hasMesh = (object: Object3D): boolean =>
  isInstance(object) || object.getObjectByProperty('isMesh', true) !== undefined;

export const hasColliders = (body: RapierRigidBody): boolean => body.isValid() && body.numColliders() > 0;

/** The `<RigidBody>` that is meant, is in the object or, if `around` allows, is around it. */
export function findBody(
  wanted: Object3D | RapierRigidBody,
  physics: RapierContext,
  around = true,
): Required<Target> | undefined {
  for (const { object, rigidBody: body, meshType } of physics.rigidBodyStates.values()) {
    const meant =
      'isObject3D' in wanted ? isWithin(object, wanted) || (around && isWithin(wanted, object)) : body === wanted;
    if (meant && meshType === 'mesh') return body.isValid() ? { object, body } : undefined;
  }
  return undefined;
}

/** An object that is to have no body, once there is something to take its shape from. */
export const findBodiless = (wanted: Object3D | RapierRigidBody, shaped: boolean): Target | undefined =>
  'isObject3D' in wanted && (shaped || hasMesh(wanted)) ? { object: wanted } : undefined;
