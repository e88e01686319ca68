import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType, PhysicsPrestepType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { Physics6DoFConstraint } from '@babylonjs/core/Physics/v2/physicsConstraint.js';
import { PhysicsShapeBox } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Physics } from '../../physics/port.js';
import { idOf, type NativePlugin } from './havok-native.js';

type Changes = Pick<Physics<PhysicsBody>, 'override' | 'separate' | 'isJointed' | 'createBox' | 'remove'>;

const settingsOf = (body: PhysicsBody) => ({
  type: body.getMotionType(),
  prestep: body.getPrestepType(),
  unsynced: body.disableSync,
  gravity: body.getGravityFactor(),
  linear: body.getLinearDamping(),
  angular: body.getAngularDamping(),
});

/** All that the adapter adds to a scene or changes in it. */
export function createChanges(scene: Scene, plugin: NativePlugin, exists: (body: PhysicsBody) => boolean): Changes {
  // Joints that hold nothing, and only keep two bodies from colliding.
  const separations = new Set<bigint>();

  function apply(body: PhysicsBody, settings: ReturnType<typeof settingsOf>): void {
    if (!exists(body)) return;
    if (body.getMotionType() !== settings.type) body.setMotionType(settings.type);
    body.setPrestepType(settings.prestep);
    body.disableSync = settings.unsynced;
    body.setGravityFactor(settings.gravity);
    body.setLinearDamping(settings.linear);
    body.setAngularDamping(settings.angular);
  }

  return {
    override(body, mode) {
      const first = settingsOf(body);
      const type = mode === 'held' ? PhysicsMotionType.DYNAMIC : PhysicsMotionType.ANIMATED;
      apply(body, { type, prestep: PhysicsPrestepType.DISABLED, unsynced: false, gravity: 0, linear: 0, angular: 0 });
      return () => apply(body, first);
    },
    separate(body, excluded) {
      const joint = new Physics6DoFConstraint({ collision: false }, [], scene);
      body.addConstraint(excluded, joint);
      const [id] = joint._pluginData[0];
      separations.add(id);
      return () => {
        separations.delete(id);
        plugin._constraintToBodyIdPair.delete(id);
        if (plugin.world) joint.dispose();
      };
    },
    isJointed(body) {
      const [own] = idOf(body);
      for (const [id, pair] of plugin._constraintToBodyIdPair) {
        // The plugin goes on listing a joint that has been disposed, but switches it off first.
        if (pair.includes(own) && !separations.has(id) && plugin._hknp.HP_Constraint_GetEnabled([id])[1]) return true;
      }
      return false;
    },
    createBox(halfExtents, mass) {
      if (!plugin.world) return undefined;
      const node = new TransformNode('handfeel palm', scene);
      node.doNotSerialize = true;
      const body = new PhysicsBody(node, PhysicsMotionType.DYNAMIC, false, scene);
      const size = Vector3.FromArray(halfExtents).scale(2);
      body.shape = new PhysicsShapeBox(Vector3.Zero(), Quaternion.Identity(), size, scene);
      body.shape.material = { friction: 0.8, restitution: 0 };
      body.setMassProperties({ mass });
      body.setGravityFactor(0);
      return body;
    },
    remove({ shape, transformNode }) {
      transformNode.dispose();
      shape?.dispose();
    },
  };
}
