import { createRequire } from 'node:module';
import RAPIER from '@dimforge/rapier3d-compat';
import type { Quat, Shape, Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { type BodyOptions, boxMesh, type Engine, type JointKind, type TestBody } from './worlds.js';

type Rapier = typeof RAPIER;

const require = createRequire(import.meta.url);
const OLD_RAPIER: Rapier = createRequire(require.resolve('@react-three/rapier'))('@dimforge/rapier3d-compat');
await Promise.all([RAPIER.init(), OLD_RAPIER.init()]);

const xyz = ([x, y, z]: Vec3) => ({ x, y, z });
const xyzw = ([x, y, z, w]: Quat) => ({ x, y, z, w });
const list = ({ x, y, z }: RAPIER.Vector): Vec3 => [x, y, z];

function describeColliders({ ColliderDesc }: Rapier, shape: Shape, mesh = false): RAPIER.ColliderDesc[] {
  if (mesh) {
    const { vertices, indices } = boxMesh(shape);
    return [ColliderDesc.trimesh(new Float32Array(vertices), new Uint32Array(indices))];
  }
  switch (shape.type) {
    case 'sphere':
      return [ColliderDesc.ball(shape.radius)];
    case 'box':
      return [ColliderDesc.cuboid(...shape.halfExtents)];
    case 'hull':
      return [ColliderDesc.convexHull(new Float32Array(shape.points)) as RAPIER.ColliderDesc];
    case 'mesh':
      return [ColliderDesc.trimesh(new Float32Array(shape.points), new Uint32Array(shape.indices))];
    case 'compound':
      return shape.parts.map(({ shape: part, pose }) =>
        describeColliders({ ColliderDesc } as Rapier, part)[0]
          .setTranslation(...pose.position)
          .setRotation(xyzw(pose.orientation)),
      );
    default:
      return [ColliderDesc[shape.type](shape.halfHeight, shape.radius)];
  }
}

function addBody(R: Rapier, world: RAPIER.World, options: BodyOptions): TestBody {
  const { type = 'dynamic', mass = 0.2, damping = 0 } = options;
  const body = world.createRigidBody(
    R.RigidBodyDesc[type === 'kinematic' ? 'kinematicVelocityBased' : type]()
      .setTranslation(...(options.position ?? [0, 0, 0]))
      .setRotation(xyzw(options.orientation ?? [0, 0, 0, 1]))
      .setLinearDamping(damping)
      .setAngularDamping(damping)
      .setGravityScale(options.gravityScale ?? 1)
      .setSleeping(options.asleep ?? false),
  );
  const descriptions = describeColliders(R, options.shape, options.mesh);
  const colliders = descriptions.map((description) => {
    description.setMass(mass / descriptions.length).setSensor(options.sensor ?? false);
    description.setRestitution(options.restitution ?? 0).setFriction(options.friction ?? 0.5);
    return world.createCollider(description, body);
  });
  return {
    body,
    pose: () => ({ position: list(body.translation()), orientation: [...list(body.rotation()), body.rotation().w] }),
    velocity: () => list(body.linvel()),
    spin: () => list(body.angvel()),
    setVelocity(velocity, spin = [0, 0, 0]) {
      body.setLinvel(xyz(velocity), true);
      body.setAngvel(xyz(spin), true);
    },
    lockUpright: () => body.setEnabledRotations(false, true, false, true),
    settings: () => ({
      body: [body.bodyType(), body.gravityScale(), body.linearDamping(), body.angularDamping(), body.mass()],
      inertia: [list(body.principalInertia()), body.numColliders()],
      sweeping: [body.isCcdEnabled(), body.softCcdPrediction()],
      groups: colliders.map((collider) => [collider.collisionGroups(), collider.solverGroups()]),
    }),
    remove: () => world.removeRigidBody(body),
  };
}

function createEngine(R: Rapier): Engine & { RAPIER: Rapier } {
  return {
    name: `Rapier ${R.version()}`,
    RAPIER: R,
    createWorld(gravity, timestep) {
      const world = new R.World(xyz(gravity));
      world.timestep = timestep;

      function link(
        parent: RAPIER.RigidBody,
        child: TestBody,
        kind: JointKind,
        at: Vec3,
        axis: Vec3 = [1, 0, 0],
        limits?: [number, number],
      ) {
        const bodies = [parent, child.body as RAPIER.RigidBody] as const;
        const [onParent, onChild] = bodies.map((body) =>
          xyz(list(body.translation()).map((value, i) => at[i] - value) as Vec3),
        );
        const unturned = xyzw([0, 0, 0, 1]);
        const data = {
          hinge: () => R.JointData.revolute(onParent, onChild, xyz(axis)),
          slider: () => R.JointData.prismatic(onParent, onChild, xyz(axis)),
          weld: () => R.JointData.fixed(onParent, unturned, onChild, unturned),
          ball: () => R.JointData.spherical(onParent, onChild),
        }[kind]();
        const joint = world.createImpulseJoint(data, ...bodies, true);
        joint.setContactsEnabled(false);
        if (limits) (joint as RAPIER.UnitImpulseJoint).setLimits(...limits);
      }

      return {
        physics: rapierPhysics(world),
        createPhysics: () => rapierPhysics(world),
        native: world,
        add: (options) => addBody(R, world, options),
        join(child, kind, at, axis, limits) {
          link(world.createRigidBody(R.RigidBodyDesc.fixed().setTranslation(...at)), child, kind, at, axis, limits);
        },
        link: (parent, ...rest) => link(parent.body as RAPIER.RigidBody, ...rest),
        step: () => world.step(),
        setTimestep(seconds) {
          world.timestep = seconds;
        },
        countBodies: () => world.bodies.len(),
        dispose: () => world.free(),
      };
    },
  };
}

export const rapier = createEngine(RAPIER);
/** The one that @react-three/rapier brings. */
export const oldRapier = createEngine(OLD_RAPIER);
