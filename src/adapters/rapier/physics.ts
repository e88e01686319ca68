import type { Ray, RigidBody, World } from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { Vec3 } from '../../math/pose.js';
import type { Physics } from '../../physics/port.js';
import { createBox } from './box.js';
import { enableCcd } from './ccd.js';
import { createContactFinder } from './contacts.js';
import { createXyzw, read, readPose, spare, write, writePose } from './convert.js';
import { createJointMembers, isMultibodyLink } from './joints.js';
import { locksOf, lookForLocks } from './locks.js';
import { gravityScaleOf, override } from './overrides.js';
import { radiusOf } from './radius.js';
import { createSeparation } from './separation.js';
import { shapeOf } from './shapes.js';
import { createSurfaceFinder } from './surfaces.js';
import type { RapierBody, RapierWorld } from './types.js';

const EXCLUDE_SENSORS = 8;

const second = createXyzw();
const ray = { origin: spare, dir: second } as unknown as Ray;

function adapt(world: World): Physics<RigidBody> {
  const { separate, solverGroups } = createSeparation(world);
  let lastTold = 0;

  // `bodies` is gone once the world is freed. Any call on a removed body would break the world for good.
  const exists = (body: RigidBody): boolean =>
    typeof body?.handle === 'number' && world.bodies?.get(body.handle) === body;

  return {
    ...createJointMembers(world, exists),
    getForesight: () => world.integrationParameters.normalizedPredictionDistance * world.lengthUnit,
    getTimestep: () => world.timestep,
    step: () => world.step(),
    checkStep(seconds) {
      // An app that sets the timestep after this call has left the one before in it.
      const { timestep } = world;
      const follows = Math.fround(seconds) === timestep || Math.fround(lastTold) === timestep;
      lastTold = seconds;
      return follows ? seconds : timestep;
    },
    getGravity(out, body) {
      vec3.scale(out, read(out, world.gravity), body ? gravityScaleOf(body) : 1);
    },
    forEachAwake(visit) {
      if (world.bodies) world.forEachActiveRigidBody(visit);
    },

    exists,
    getShape(body) {
      if (!exists(body)) {
        refuse(
          '`body` must be a RigidBody that is in the world given to rapierPhysics(), not a collider or a removed body',
        );
      }
      if (isMultibodyLink(world, body)) refuse('a multibody link cannot be pulled; use createImpulseJoint()');
      body.recomputeMassPropertiesFromColliders();
      lookForLocks(body);
      return shapeOf(body);
    },
    getRadius: radiusOf,
    getMass: (body) => body.mass(),
    getCenterOfMass: (out, body) => read(out, body.localCom(spare)),
    isDynamic: (body) => body.isDynamic(),
    isEnabled: (body) => body.isEnabled(),
    getPose: readPose,
    getPosition: (out, body) => read(out, body.translation(spare)),
    setPose(body, pose) {
      writePose(body, pose, true);
      world.propagateModifiedBodyPositionsToColliders();
    },
    getVelocity(linear, angular, body) {
      read(linear, body.linvel(spare));
      read(angular, body.angvel(spare));
    },
    setVelocity(body, linear, angular) {
      // Rapier would keep a velocity along a locked axis, and nothing could ever slow it.
      const free = locksOf(body);
      body.setLinvel(write(free ? (linear.map((x, i) => x * free[i]) as Vec3) : linear), false);
      body.setAngvel(write(free ? (angular.map((x, i) => x * free[i + 3]) as Vec3) : angular), false);
      // The setters would not restart the wait before sleep, and a body let go at rest would hang in the air.
      body.wakeUp();
    },
    applyImpulse: (body, impulse, point) => body.applyImpulseAtPoint(write(impulse), write(point, second), true),
    enableCcd: (body) => enableCcd(world, body, exists),
    override: (body, mode) => override(body, mode, exists),
    separate,

    createBox: (halfExtents, mass) => (world.colliders?.len() ? createBox(world, halfExtents, mass) : undefined),
    remove: (box) => world.removeRigidBody(box),

    findContacts: createContactFinder(world, solverGroups),
    findSurfaces: createSurfaceFinder(world),
    hitsBetween(from, to, counts) {
      write(from);
      second.x = to[0] - from[0];
      second.y = to[1] - from[1];
      second.z = to[2] - from[2];
      const none = undefined;
      return !!world.castRay(ray, 1, true, EXCLUDE_SENSORS, none, none, none, (hit) => counts(hit?.parent() ?? none));
    },
  };
}

/** Lets hands hold and throw the bodies of a Rapier world. */
export function rapierPhysics(world: RapierWorld): Physics<RapierBody> {
  if (typeof world?.forEachActiveRigidBody !== 'function' || typeof world.gravity?.z !== 'number') {
    refuse('rapierPhysics() takes a Rapier 3D world: `new RAPIER.World(gravity)`, made after `await RAPIER.init()`');
  }
  // Worlds carry no version number. This method came with 0.19, and the adapter needs it.
  if (!('rbInvPrincipalInertia' in (world as World).bodies.raw)) {
    refuse(
      'this Rapier is older than 0.19. Update @dimforge/rapier3d-compat to 0.19 or later, or @react-three/rapier to 2.2 or later',
    );
  }
  return adapt(world as World);
}
