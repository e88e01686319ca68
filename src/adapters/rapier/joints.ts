import type { ColliderDesc, RigidBody, World } from '@dimforge/rapier3d-compat';
import type { Physics } from '../../physics/port.js';
import { rawShapesOf } from './box.js';
import { UNTURNED, ZERO } from './convert.js';
import { locksOf } from './locks.js';

type JointMembers = Required<Pick<Physics<RigidBody>, 'isJointed' | 'forEachJoint' | 'getFreeAxes' | 'addBallast'>>;

// Fixed and prismatic.
const RIGID_JOINT_TYPES = [1, 2];
const BY_MASS_PROPERTIES = 2;
const BALLAST_HALF_EXTENTS = [1e-4, 1e-4, 1e-4] as const;

const handles: number[] = [];
let handleCount = 0;

function noteHandle(handle: number): void {
  handles[handleCount++] = handle;
}

/** Counts a body's joints of one kind, and leaves their handles in `handles`. */
function listJoints(set: World['impulseJoints' | 'multibodyJoints'], body: RigidBody): number {
  handleCount = 0;
  if (set.len()) set.forEachJointHandleAttachedToRigidBody(body.handle, noteHandle);
  return handleCount;
}

export const isMultibodyLink = (world: World, body: RigidBody): boolean => listJoints(world.multibodyJoints, body) > 0;

export function createJointMembers(world: World, exists: (body: RigidBody) => boolean): JointMembers {
  return {
    isJointed: (body) => listJoints(world.impulseJoints, body) > 0 || !!locksOf(body),
    forEachJoint(body, visit) {
      // Rapier does not tell which bodies a multibody joint ties together.
      if (isMultibodyLink(world, body)) visit(undefined);
      for (let i = listJoints(world.impulseJoints, body); i--; ) {
        const joint = world.impulseJoints.get(handles[i]);
        if (!joint) continue;
        const other = joint.body1() === body ? joint.body2() : joint.body1();
        if (other?.isEnabled()) visit(other, RIGID_JOINT_TYPES.includes(joint.type()));
      }
    },
    getFreeAxes(linear, angular, body) {
      const free = locksOf(body);
      for (let axis = 0; axis < 3; axis++) {
        linear[axis] = free?.[axis] ?? 1;
        angular[axis] = free?.[axis + 3] ?? 1;
      }
    },
    // A body's additional mass cannot be read, and so could not be put back. A sensor that meets nothing can be removed.
    addBallast(body, mass, inertia) {
      if (!body.numColliders()) return () => {};
      const shapes = rawShapesOf(body.collider(0));
      const description = {
        shape: { intoRaw: () => shapes.cuboid(...BALLAST_HALF_EXTENTS) },
        translation: body.localCom(),
        rotation: UNTURNED,
        massPropsMode: BY_MASS_PROPERTIES,
        mass,
        centerOfMass: ZERO,
        principalAngularInertia: { x: inertia, y: inertia, z: inertia },
        angularInertiaLocalFrame: UNTURNED,
        enabled: true,
        isSensor: true,
        collisionGroups: 0,
        solverGroups: 0,
        friction: 0,
        restitution: 0,
        contactSkin: 0,
        contactForceEventThreshold: 0,
      };
      const ballast = world.createCollider(description as ColliderDesc, body);
      ballast.clearShapeCache();
      body.recomputeMassPropertiesFromColliders();
      return () => {
        if (!exists(body) || !ballast.isValid()) return;
        world.removeCollider(ballast, true);
        body.recomputeMassPropertiesFromColliders();
      };
    },
  };
}
