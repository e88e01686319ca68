import { ColliderDesc, type RigidBody, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { Euler, type Object3D, Quaternion } from 'three';
import type { Placement, Triple } from './model.js';
import type { Stage } from './scene.js';

function placed(collider: ColliderDesc, { at = [0, 0, 0], turn = [0, 0, 0] }: Placement = {}): ColliderDesc {
  return collider.setTranslation(...at).setRotation(new Quaternion().setFromEuler(new Euler(...turn)));
}

/** Colliders, measured and placed as the parts in model.ts are. */
export const solid = {
  box: ([x, y, z]: Triple, placement?: Placement): ColliderDesc =>
    placed(ColliderDesc.cuboid(x / 2, y / 2, z / 2), placement),
  ball: (radius: number, placement?: Placement): ColliderDesc => placed(ColliderDesc.ball(radius), placement),
  rod: (radius: number, height: number, placement?: Placement): ColliderDesc =>
    placed(ColliderDesc.cylinder(height / 2, radius), placement),
  capsule: (radius: number, height: number, placement?: Placement): ColliderDesc =>
    placed(ColliderDesc.capsule(height / 2 - radius, radius), placement),
};

export interface BodyOptions {
  /** Kilograms. With none, the body is fixed. */
  mass?: number;
  /** Moved by the scene, with `setNextKinematicTranslation`. */
  kinematic?: boolean;
  bounce?: number;
  friction?: number;
  /** Angular damping, which is what stops a ball from rolling for ever. */
  roll?: number;
}

/** Adds an object to the scene, and gives it a body where it stands. */
export function addBody(
  { scene, world }: Stage,
  object: Object3D,
  colliders: ColliderDesc[],
  { mass, kinematic, bounce = 0.1, friction = 0.8, roll = 0.3 }: BodyOptions = {},
): RigidBody {
  const still = kinematic ? RigidBodyDesc.kinematicPositionBased() : RigidBodyDesc.fixed();
  const description = mass ? RigidBodyDesc.dynamic().setCcdEnabled(true).setAngularDamping(roll) : still;
  const body = world.createRigidBody(
    description.setTranslation(...object.position.toArray()).setRotation(object.quaternion),
  );
  // Recordings know it by this.
  body.userData = object.name;
  const made = colliders.map((each) => world.createCollider(each.setRestitution(bounce).setFriction(friction), body));
  if (mass) {
    const volume = made.reduce((sum, collider) => sum + collider.volume(), 0);
    for (const collider of made) collider.setDensity(mass / volume);
    body.recomputeMassPropertiesFromColliders();
  }
  scene.add(object);
  return body;
}
