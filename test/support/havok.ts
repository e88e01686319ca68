import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import { PhysicsConstraintAxis, PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { Physics6DoFConstraint } from '@babylonjs/core/Physics/v2/physicsConstraint.js';
import type { PhysicsEngine } from '@babylonjs/core/Physics/v2/physicsEngine.js';
import * as Shapes from '@babylonjs/core/Physics/v2/physicsShape.js';
import { Scene } from '@babylonjs/core/scene.js';
import HavokPhysics from '@babylonjs/havok';
import type { Quat, Shape, Vec3 } from 'handfeel';
import { havokPhysics } from 'handfeel/babylon';
import { type BodyOptions, boxMesh, type Engine, type JointKind, type TestBody } from './worlds.js';

const wasm = readFileSync(createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm'));
export const havokModule = await HavokPhysics({ wasmBinary: new Uint8Array(wasm).buffer });
Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;

const MOTION_TYPES = {
  dynamic: PhysicsMotionType.DYNAMIC,
  fixed: PhysicsMotionType.STATIC,
  kinematic: PhysicsMotionType.ANIMATED,
};

/** Tests speak in right-handed coordinates. This does its own mirroring, so that it checks the adapter's. */
function createBuilder(scene: Scene) {
  const z = scene.useRightHandedSystem ? 1 : -1;
  const vector = (v: number[]) => new Vector3(v[0], v[1], z * v[2]);
  const axis = (v: number[]) => new Vector3(z * v[0], z * v[1], v[2]);
  const rotation = (q: Quat) => new Quaternion(z * q[0], z * q[1], q[2], q[3]);

  function withMesh(vertices: number[], indices: number[], make: (mesh: Mesh) => Shapes.PhysicsShape) {
    const mesh = new Mesh('source', scene);
    mesh.setVerticesData(
      'position',
      vertices.map((value, i) => (i % 3 === 2 ? z * value : value)),
    );
    mesh.setIndices(indices);
    const shape = make(mesh);
    mesh.dispose();
    return shape;
  }

  function build(shape: Shape, mesh = false): Shapes.PhysicsShape {
    if (mesh) {
      const { vertices, indices } = boxMesh(shape);
      return withMesh(vertices, indices, (source) => new Shapes.PhysicsShapeMesh(source, scene));
    }
    switch (shape.type) {
      case 'sphere':
        return new Shapes.PhysicsShapeSphere(Vector3.Zero(), shape.radius, scene);
      case 'box':
        return new Shapes.PhysicsShapeBox(
          Vector3.Zero(),
          Quaternion.Identity(),
          Vector3.FromArray(shape.halfExtents).scale(2),
          scene,
        );
      case 'hull':
        return withMesh(shape.points, [], (source) => new Shapes.PhysicsShapeConvexHull(source, scene));
      case 'mesh':
        return withMesh(
          Array.from(shape.points),
          Array.from(shape.indices),
          (source) => new Shapes.PhysicsShapeMesh(source, scene),
        );
      case 'compound': {
        const container = new Shapes.PhysicsShapeContainer(scene);
        for (const part of shape.parts) {
          container.addChild(build(part.shape), vector(part.pose.position), rotation(part.pose.orientation));
        }
        return container;
      }
      default: {
        const Round = shape.type === 'capsule' ? Shapes.PhysicsShapeCapsule : Shapes.PhysicsShapeCylinder;
        return new Round(
          new Vector3(0, -shape.halfHeight, 0),
          new Vector3(0, shape.halfHeight, 0),
          shape.radius,
          scene,
        );
      }
    }
  }

  function add(options: BodyOptions): TestBody {
    const node = new TransformNode('body', scene);
    node.position = vector(options.position ?? [0, 0, 0]);
    node.rotationQuaternion = rotation(options.orientation ?? [0, 0, 0, 1]);
    node.computeWorldMatrix(true);
    const body = new PhysicsBody(node, MOTION_TYPES[options.type ?? 'dynamic'], options.asleep ?? false, scene);
    const shape = build(options.shape, options.mesh);
    shape.material = { friction: options.friction ?? 0.5, restitution: options.restitution ?? 0 };
    if (options.sensor) shape.isTrigger = true;
    body.shape = shape;
    body.setMassProperties({ mass: options.mass ?? 0.2 });
    body.setLinearDamping(options.damping ?? 0);
    body.setAngularDamping(options.damping ?? 0);
    body.setGravityFactor(options.gravityScale ?? 1);
    return {
      body,
      pose: () => ({
        position: vector(node.position.asArray()).asArray(),
        orientation: rotation((node.rotationQuaternion as Quaternion).asArray()).asArray(),
      }),
      velocity: () => vector(body.getLinearVelocity().asArray()).asArray(),
      spin: () => axis(body.getAngularVelocity().asArray()).asArray(),
      setVelocity(velocity, spin = [0, 0, 0]) {
        body.setLinearVelocity(vector(velocity));
        body.setAngularVelocity(axis(spin));
      },
      lockUpright: () =>
        body.setMassProperties({
          mass: options.mass ?? 0.2,
          inertia: new Vector3(0, 0.002, 0),
          inertiaOrientation: Quaternion.Identity(),
        }),
      settings: () => ({
        body: [body.getMotionType(), body.getGravityFactor(), body.getLinearDamping(), body.getAngularDamping()],
        mass: body.getMassProperties().mass,
        syncing: [body.getPrestepType(), body.disableSync],
        masks: [shape.filterMembershipMask, shape.filterCollideMask],
      }),
      remove: () => node.dispose(),
    };
  }

  function join(child: TestBody, kind: 'hinge' | 'slider', at: Vec3, along: Vec3, limits?: [number, number]): void {
    const frame = add({ shape: { type: 'sphere', radius: 0.001 }, type: 'fixed', position: at, sensor: true });
    link(frame, child, kind, at, along, limits);
  }

  function link(
    parent: TestBody,
    child: TestBody,
    kind: JointKind,
    at: Vec3,
    along: Vec3 = [1, 0, 0],
    limits?: [number, number],
  ): void {
    const { LINEAR_X, LINEAR_Y, LINEAR_Z, ANGULAR_X, ANGULAR_Y, ANGULAR_Z } = PhysicsConstraintAxis;
    const free = { hinge: [ANGULAR_X], slider: [LINEAR_X], weld: [], ball: [ANGULAR_X, ANGULAR_Y, ANGULAR_Z] }[kind];
    const direction = (kind === 'hinge' ? axis : vector)(along);
    const across = direction.getNormalToRef(new Vector3());
    const [pivotA, pivotB] = [parent, child].map((one) => vector(at).subtract(vector(one.pose().position)));
    const ranges = [LINEAR_X, LINEAR_Y, LINEAR_Z, ANGULAR_X, ANGULAR_Y, ANGULAR_Z].map((one) => {
      const [minLimit, maxLimit] = free.some((other) => other === one) ? (limits ?? []) : [0, 0];
      return { axis: one, minLimit, maxLimit };
    });
    const frames = { pivotA, pivotB, axisA: direction, axisB: direction, perpAxisA: across, perpAxisB: across };
    (parent.body as PhysicsBody).addConstraint(
      child.body as PhysicsBody,
      new Physics6DoFConstraint(frames, ranges, scene),
    );
  }

  return { add, join, link, vector };
}

function createEngine(rightHanded: boolean): Engine {
  return {
    name: `Havok, ${rightHanded ? 'right' : 'left'}-handed`,
    createWorld(gravity, timestep) {
      const scene = new Scene(new NullEngine());
      scene.useRightHandedSystem = rightHanded;
      const { add, join, link, vector } = createBuilder(scene);
      scene.enablePhysics(vector(gravity), new HavokPlugin(true, havokModule));
      const engine = scene.getPhysicsEngine() as PhysicsEngine;
      engine.setTimeStep(timestep);
      return {
        physics: havokPhysics(scene),
        createPhysics: () => havokPhysics(scene),
        native: scene,
        add,
        join,
        link,
        step: () => engine._step(engine.getTimeStep()),
        setTimestep: (seconds) => engine.setTimeStep(seconds),
        countBodies: () => engine.getBodies().length,
        dispose: () => scene.getEngine().dispose(),
      };
    },
  };
}

export const havok = createEngine(false);
export const rightHandedHavok = createEngine(true);
