import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { Physics6DoFConstraint } from '@babylonjs/core/Physics/v2/physicsConstraint.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/pose.js';
import type { Physics } from '../../physics/port.js';
import { OverrideStack } from '../../physics/world/override-stack.js';
import { type Havok, idOf, type MassProperties, type NativePlugin } from './havok-native.js';

type JointMembers = Required<
  Pick<Physics<PhysicsBody>, 'separate' | 'isJointed' | 'forEachJoint' | 'getFreeAxes' | 'addBallast'>
>;

function havokOf(body: PhysicsBody): Havok {
  const plugin: unknown = body.transformNode.getScene().getPhysicsEngine()?.getPhysicsPlugin();
  return (plugin as NativePlugin)._hknp;
}

// These two are shared by all adapters, since two interactions may have one scene.
const ballasts = /* @__PURE__ */ new OverrideStack(
  (body: PhysicsBody) => havokOf(body).HP_Body_GetMassProperties(idOf(body))[1],
  (body, properties) => havokOf(body).HP_Body_SetMassProperties(idOf(body), properties),
);
/** The plugin's entries for the joints that hold nothing, and only keep two bodies from colliding. */
const separations = new WeakSet<[bigint, bigint]>();

/** Havok gives inertia for each kilogram, and reads zero as a locked axis. */
function withBallast([center, mass, inertia, axes]: MassProperties, addedMass: number, added: number): MassProperties {
  const total = mass + addedMass;
  if (!total) return [center, mass, inertia, axes];
  return [center, total, inertia.map((part) => part && (part * mass + added) / total) as Vec3, axes];
}

export function createJointMembers(
  scene: Scene,
  plugin: NativePlugin,
  exists: (body: PhysicsBody) => boolean,
): JointMembers {
  const havok = plugin._hknp;

  const { ANGULAR_X, ANGULAR_Y, ANGULAR_Z } = havok.ConstraintAxis;
  const isRigid = (id: bigint): boolean =>
    [ANGULAR_X, ANGULAR_Y, ANGULAR_Z].every(
      (axis) => havok.HP_Constraint_GetAxisMode([id], axis)[1] === havok.ConstraintAxisLimitMode.LOCKED,
    );

  function forEachJoint(body: PhysicsBody, visit: (other: PhysicsBody | undefined, rigid: boolean) => void): void {
    const [own] = idOf(body);
    plugin._constraintToBodyIdPair.forEach((pair, id) => {
      if ((pair[0] !== own && pair[1] !== own) || separations.has(pair)) return;
      // The plugin goes on listing a joint that has been disposed, but switches it off first.
      if (!havok.HP_Constraint_GetEnabled([id])[1]) return;
      const other = plugin._bodies.get(pair[0] === own ? pair[1] : pair[0])?.body;
      if (other) visit(exists(other) ? other : undefined, isRigid(id));
    });
  }

  return {
    forEachJoint,
    isJointed(body) {
      let jointed = false;
      forEachJoint(body, () => {
        jointed = true;
      });
      return jointed;
    },
    getFreeAxes(linear, angular, body) {
      const [, , inertia, principalAxes] = havok.HP_Body_GetMassProperties(idOf(body))[1];
      const freeCount = inertia.filter(Boolean).length;
      linear.fill(1);
      angular.fill(freeCount > 1 ? 1 : 0);
      if (freeCount === 0 || freeCount === 3) return;
      // One principal axis differs from the other two. The world axis nearest to it stands in for it.
      const odd = inertia.map((part) => Number(!!part === (freeCount === 1))) as Vec3;
      vec3.transformQuat(odd, odd, principalAxes);
      vec3.transformQuat(odd, odd, havok.HP_Body_GetQTransform(idOf(body))[1][1]);
      const lengths = odd.map(Math.abs);
      angular[lengths.indexOf(Math.max(...lengths))] = freeCount === 1 ? 1 : 0;
    },
    addBallast: (body, mass, inertia) => ballasts.push(body, (own) => withBallast(own, mass, inertia), exists),
    separate(body, other) {
      const joint = new Physics6DoFConstraint({ collision: false }, [], scene);
      body.addConstraint(other, joint);
      const [id] = joint._pluginData[0];
      const pair = plugin._constraintToBodyIdPair.get(id);
      if (pair) separations.add(pair);
      return () => {
        plugin._constraintToBodyIdPair.delete(id);
        if (plugin.world) joint.dispose();
      };
    },
  };
}
