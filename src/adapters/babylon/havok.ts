import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { PhysicsEngine } from '@babylonjs/core/Physics/v2/physicsEngine.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { quat, vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { Vec3 } from '../../math/pose.js';
import type { Physics } from '../../physics/port.js';
import { flipShape } from './handedness.js';
import { createAwakeBodies } from './havok-awake.js';
import { createAxes } from './havok-axes.js';
import { createChanges, gravityFactorOf } from './havok-bodies.js';
import { createJointMembers } from './havok-joints.js';
import { idOf, type NativePlugin } from './havok-native.js';
import { createQueries } from './havok-queries.js';
import { shapeOf } from './havok-shapes.js';
import { createSurfaceFinder } from './havok-surfaces.js';
import { repairThinBox } from './havok-thin-boxes.js';

/** Lets hands hold and throw the Havok bodies of a Babylon scene, left-handed or right-handed. */
export function havokPhysics(scene: Scene): Physics<PhysicsBody> {
  const engine = scene?.getPhysicsEngine?.() as PhysicsEngine;
  const plugin = engine?.getPhysicsPlugin() as unknown as NativePlugin;
  if (!plugin?.world || !plugin._hknp) {
    refuse(
      'havokPhysics() takes a scene that has Havok: first call scene.enablePhysics(gravity, new HavokPlugin(true, await HavokPhysics()))',
    );
  }
  const havok = plugin._hknp;
  const rightHanded = scene.useRightHandedSystem;
  const axes = createAxes(rightHanded);
  const toScene = (vector: Vec3): Vector3 => Vector3.FromArray(axes.vector(vector));
  const getTimestep = (): number => engine.getSubTimeStep() / 1000 || engine.getTimeStep();
  const wake = (body: PhysicsBody): void => havok.HP_Body_SetActivationState(idOf(body), havok.ActivationState.ACTIVE);
  const exists = (body: PhysicsBody): boolean =>
    !!plugin.world && !!body?._pluginData?.hpBodyId && plugin._bodies.get(idOf(body)[0])?.body === body;

  return {
    ...createChanges(scene, plugin, exists),
    ...createJointMembers(scene, plugin, exists),
    ...createAwakeBodies(engine, plugin, rightHanded),
    ...createQueries(plugin, axes),
    findSurfaces: createSurfaceFinder(plugin, axes),
    getForesight: () => Number.POSITIVE_INFINITY,
    getTimestep,
    step: () => engine.getPhysicsPlugin().executeStep(getTimestep(), engine.getBodies()),
    getGravity(out, body) {
      vec3.scale(out, axes.read(engine.gravity), body ? gravityFactorOf(body) : 1);
    },

    exists,
    prepare(body) {
      if (exists(body) && body.shape) repairThinBox(plugin, body.shape);
    },
    getShape(body) {
      if (!exists(body)) {
        refuse(
          '`body` must be a PhysicsBody of this scene, such as aggregate.body: not a mesh, a disposed body or one with thin instances',
        );
      }
      const shape =
        (body.shape && shapeOf(havok, body.shape)) ?? refuse('this body has no shape; set body.shape before adding it');
      return rightHanded ? shape : flipShape(shape);
    },
    getMass: (body) => body.getMassProperties().mass ?? 0,
    getCenterOfMass(out, body) {
      vec3.copy(out, axes.read(body.getMassProperties().centerOfMass ?? Vector3.Zero()));
    },
    isDynamic: (body) => body.getMotionType() === PhysicsMotionType.DYNAMIC,
    // Not from the body's node, which shows where it is drawn.
    getPose(out, body) {
      const [position, orientation] = havok.HP_Body_GetQTransform(idOf(body))[1];
      vec3.copy(out.position, axes.vector(position));
      quat.copy(out.orientation, axes.turn(orientation));
    },
    setPose(body, { position, orientation }) {
      havok.HP_Body_SetQTransform(idOf(body), [axes.vector(position), axes.turn(orientation)]);
      plugin.sync(body);
      wake(body);
    },
    getVelocity(linear, angular, body) {
      vec3.copy(linear, axes.read(body.getLinearVelocity()));
      vec3.copy(angular, axes.turn(body.getAngularVelocity().asArray()));
    },
    setVelocity(body, linear, angular) {
      wake(body);
      body.setLinearVelocity(toScene(linear));
      body.setAngularVelocity(Vector3.FromArray(axes.turn(angular)));
    },
    applyImpulse: (body, impulse, point) => body.applyImpulse(toScene(impulse), toScene(point)),
  };
}
