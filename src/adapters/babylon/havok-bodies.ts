import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType, PhysicsPrestepType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShapeBox } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Physics } from '../../physics/port.js';
import { OverrideStack } from '../../physics/world/override-stack.js';
import type { NativePlugin } from './havok-native.js';

type Changes = Pick<Physics<PhysicsBody>, 'override' | 'createBox' | 'remove'>;

const settingsOf = (body: PhysicsBody) => ({
  type: body.getMotionType(),
  prestep: body.getPrestepType(),
  unsynced: body.disableSync,
  gravity: body.getGravityFactor(),
  linear: body.getLinearDamping(),
  angular: body.getAngularDamping(),
});

const overrides = /* @__PURE__ */ new OverrideStack(settingsOf, (body, settings) => {
  if (body.getMotionType() !== settings.type) body.setMotionType(settings.type);
  body.setPrestepType(settings.prestep);
  body.disableSync = settings.unsynced;
  body.setGravityFactor(settings.gravity);
  body.setLinearDamping(settings.linear);
  body.setAngularDamping(settings.angular);
});

/** The one that the app set, whatever it is for now. */
export const gravityFactorOf = (body: PhysicsBody): number =>
  overrides.ownSettings(body)?.gravity ?? body.getGravityFactor();

/** The bodies that the adapter adds to a scene, and the settings that it changes. */
export function createChanges(scene: Scene, plugin: NativePlugin, exists: (body: PhysicsBody) => boolean): Changes {
  return {
    override(body, mode) {
      const type = mode === 'held' ? PhysicsMotionType.DYNAMIC : PhysicsMotionType.ANIMATED;
      const settings = {
        type,
        prestep: PhysicsPrestepType.DISABLED,
        unsynced: false,
        gravity: 0,
        linear: 0,
        angular: 0,
      };
      return overrides.push(body, () => settings, exists);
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
