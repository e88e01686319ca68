import type RAPIER from '@dimforge/rapier3d-compat';
import { refuse } from '../../errors/refuse.js';
import type { Pose } from '../../math/pose.js';
import type { Collider } from '../../shape/colliders/colliders-for.js';
import type { PropBody } from '../scene/prop.js';
import type { RapierModule, RapierWorld } from './types.js';

function describe({ ColliderDesc }: typeof RAPIER, collider: Collider): RAPIER.ColliderDesc {
  if ('radius' in collider) return ColliderDesc.ball(collider.radius).setTranslation(...collider.center);
  return ColliderDesc.convexHull(new Float32Array(collider.points)) ?? refuse('Rapier finds no volume in this model');
}

/** Looks after the colliders that handfeel gives to a body. */
export function collidersOn(
  rapier: RapierModule,
  rapierWorld: RapierWorld,
  body: RAPIER.RigidBody,
): Omit<PropBody<RAPIER.RigidBody>, 'dispose'> {
  const world = rapierWorld as RAPIER.World;
  let made: RAPIER.Collider[] = [];
  return {
    body,
    setColliders(colliders, { mass, friction, restitution }) {
      const volume = colliders.reduce((sum, collider) => sum + collider.volume, 0);
      const descriptions = colliders.map((collider) =>
        describe(rapier as typeof RAPIER, collider)
          .setMass((mass * collider.volume) / volume)
          .setFriction(friction)
          .setRestitution(restitution),
      );
      for (const collider of made) world.removeCollider(collider, true);
      made = descriptions.map((description) => world.createCollider(description, body));
      body.recomputeMassPropertiesFromColliders();
    },
  };
}

export function createPropBody(rapier: RapierModule, rapierWorld: RapierWorld, pose: Pose): PropBody<RAPIER.RigidBody> {
  const world = rapierWorld as RAPIER.World;
  const [x, y, z, w] = pose.orientation;
  const description = (rapier as typeof RAPIER).RigidBodyDesc.dynamic();
  const body = world.createRigidBody(description.setTranslation(...pose.position).setRotation({ x, y, z, w }));
  return {
    ...collidersOn(rapier, world, body),
    dispose() {
      // `bodies` is gone once the world is freed.
      if (world.bodies?.get(body.handle) === body) world.removeRigidBody(body);
    },
  };
}
