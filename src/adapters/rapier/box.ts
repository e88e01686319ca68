import type { Collider, ColliderDesc, RigidBody, RigidBodyDesc, Shape, World } from '@dimforge/rapier3d-compat';
import type { Vec3 } from '../../math/pose.js';
import { UNTURNED, ZERO } from './convert.js';

const ALL_GROUPS = 0xffffffff;
const DYNAMIC_WITH_ANY = 15;
const BY_MASS = 1;
const BALL = 0;

/** Stands for a set of colliders, in which any handle names a ball. */
const BALLS = { coShapeType: () => BALL, coRadius: () => 1 } as unknown as Parameters<typeof Shape.fromRaw>[0];

/** The engine's own class of shapes, reached through any collider. */
export function rawShapesOf(collider: Collider): { cuboid(...halfExtents: Vec3): unknown } {
  // The collider's shape only lends its class. To turn it into the engine's form would build a mesh's whole tree again.
  const sample = (collider.shape.constructor as typeof Shape).fromRaw(BALLS, 0).intoRaw();
  const shapes = sample.constructor as unknown as ReturnType<typeof rawShapesOf>;
  sample.free();
  return shapes;
}

/**
 * Importing Rapier here could load a second copy of it beside the app's. So descriptions are plain objects, in which
 * a missing whole number or flag counts as zero, and the box comes from the class behind one of the world's own shapes.
 */
export function createBox(world: World, [x, y, z]: Vec3, mass: number): RigidBody | undefined {
  const colliders = world.colliders.getAll();
  if (!colliders.length) return undefined;
  const shapes = rawShapesOf(colliders[0]);
  const common = {
    translation: ZERO,
    rotation: UNTURNED,
    centerOfMass: ZERO,
    principalAngularInertia: ZERO,
    angularInertiaLocalFrame: UNTURNED,
  };
  const body = world.createRigidBody({
    ...common,
    linvel: ZERO,
    angvel: ZERO,
    status: 0,
    mass: 0,
    gravityScale: 0,
    linearDamping: 0,
    angularDamping: 0,
    softCcdPrediction: 0,
    canSleep: true,
    enabled: true,
  } as RigidBodyDesc);
  body.lockTranslations(false, false);
  body.lockRotations(false, false);
  const description = {
    ...common,
    shape: { intoRaw: () => shapes.cuboid(x, y, z) },
    enabled: true,
    massPropsMode: BY_MASS,
    mass,
    friction: 0.8,
    restitution: 0,
    contactSkin: 0,
    contactForceEventThreshold: 0,
    collisionGroups: ALL_GROUPS,
    solverGroups: ALL_GROUPS,
    activeCollisionTypes: DYNAMIC_WITH_ANY,
  };
  world.createCollider(description as ColliderDesc, body).clearShapeCache();
  return body;
}
