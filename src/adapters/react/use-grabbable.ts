import type { RapierRigidBody } from '@react-three/rapier';
import { type RefObject, useRef, useState } from 'react';
import type { Object3D } from 'three';
import type { Grabbable } from '../../interaction/handles.js';
import type { ObjectOptions } from '../scene/scene-hands-api.js';
import { useHands, usePhysics } from './context.js';
import { findBodiless, findBody, hasColliders, type Target } from './find-target.js';
import type { GrabbableHandlers } from './handlers.js';
import { watchForLateModel } from './late-colliders.js';
import { type Attachment, useAttachment } from './use-attachment.js';

/** `enabled`, `settings`, `gripPoints` and the handlers may change at any time. The other options are read once. */
export interface UseGrabbableOptions extends Omit<ObjectOptions, 'body'>, GrabbableHandlers {}

const REMEDY = 'A grabbable needs a <RigidBody> with a collider, or a `shape`';
// A <RigidBody> makes its body in an effect, which may run this many frames after its meshes appear.
const BODY_FRAMES = 3;

/**
 * Lets hands take the `<RigidBody>` or object that `ref` points at. The result holds its grabbable from the first
 * frame in which it is ready.
 */
export function useGrabbable(
  ref: RefObject<RapierRigidBody | Object3D | null>,
  options: UseGrabbableOptions = {},
): RefObject<Grabbable | null> {
  const hands = useHands();
  const physics = usePhysics();
  const [fitLateModel] = useState(watchForLateModel);
  const { shape, mass, gripPoints, behavior, parent, settings, enabled, draw } = options;
  // A part that is never carried needs no body, and the one around it belongs to the thing that it is a part of.
  const isPart = !!behavior && !behavior.portable && !behavior.throws;
  const framesWithoutBody = useRef(0);

  function findTarget(wanted: RapierRigidBody | Object3D): Target | undefined {
    if (!physics || shape) return findBodiless(wanted, !!shape);
    const target = findBody(wanted, physics, !isPart);
    const bodiless = isPart && !target ? findBodiless(wanted, false) : undefined;
    if (bodiless && ++framesWithoutBody.current > BODY_FRAMES) return bodiless;
    if (target && !hasColliders(target.body)) fitLateModel(target, physics, mass);
    return target && hasColliders(target.body) ? target : undefined;
  }

  function attach(wanted: RapierRigidBody | Object3D): Attachment | undefined {
    const target = findTarget(wanted);
    if (!target) return undefined;
    const { object, ...body } = target;
    return {
      ...target,
      grabbable: hands.add(object, { ...body, shape, mass, gripPoints, behavior, parent, settings, enabled, draw }),
    };
  }

  return useAttachment(ref, options, attach, REMEDY).grabbable;
}
