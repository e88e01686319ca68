import type { RapierContext, RigidBodyProps } from '@react-three/rapier';
import type { Object3D } from 'three';
import { collidersOn } from '../rapier/prop-body.js';
import { fitBody } from '../scene/prop.js';
import { shapeOf } from '../three/meshes.js';
import { hasMesh, type Target } from './find-target.js';

/** Frames for which a model that has just loaded may still bring colliders of its own. */
const GRACE_FRAMES = 5;

/**
 * `<RigidBody>` makes its colliders once, from the meshes that it has when it mounts, so a model that was still loading
 * never gets any. The function that this returns is called in each frame in which a body has no collider. It gives one
 * to a body that was first seen with no mesh and now has one.
 */
export function watchForLateModel(): (target: Required<Target>, physics: RapierContext, mass?: number) => void {
  let wasEmpty = false;
  let framesWithMesh = 0;
  return ({ object, body }, { rapier, world }, mass) => {
    const loaded = hasMesh(object);
    wasEmpty ||= !loaded;
    framesWithMesh = loaded ? framesWithMesh + 1 : 0;
    // <RigidBody> passes its props on to its object.
    const props = object as Object3D & Pick<RigidBodyProps, 'colliders' | 'mass' | 'friction' | 'restitution'>;
    if (!wasEmpty || framesWithMesh < GRACE_FRAMES || props.colliders === false) return;
    const shape = shapeOf(object, () => false);
    if (!shape) return;
    const made = collidersOn(rapier, world, body as never);
    const { friction, restitution } = props;
    fitBody(made, shape, props.colliders === 'trimesh', { mass: props.mass || mass, friction, restitution });
  };
}
