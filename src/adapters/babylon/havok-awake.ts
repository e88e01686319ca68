import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { PhysicsEngine } from '@babylonjs/core/Physics/v2/physicsEngine.js';
import type { Physics } from '../../physics/port.js';
import { idOf, type NativePlugin } from './havok-native.js';

// Havok has no list of awake bodies, and asking each is slow. One that was awake is taken to be so for this many visits.
const VISITS_BETWEEN_ASKING = 8;
// Where the position begins in a 4 by 4 matrix.
const TRANSLATION = 12;

/** The two calls that are made for every awake body in every frame. */
export function createAwakeBodies(
  engine: PhysicsEngine,
  plugin: NativePlugin,
  rightHanded: boolean,
): Pick<Physics<PhysicsBody>, 'forEachAwake' | 'getPosition'> {
  const havok = plugin._hknp;
  /** At each place in the engine's list, the body that was there and awake at the last visit. */
  const wereAwake: (PhysicsBody | undefined)[] = [];
  /** Havok keeps the bodies' matrices in one buffer, which moves as it grows. Both of these are in bytes. */
  const offsets = new WeakMap<PhysicsBody, number>();
  let buffer = 0;
  let visits = 0;

  // A body with thin instances has no single body in Havok.
  const isAwake = (body: PhysicsBody): boolean =>
    !!body._pluginData?.hpBodyId && havok.HP_Body_GetActivationState(idOf(body))[1] === havok.ActivationState.ACTIVE;

  function findOffset(body: PhysicsBody): number {
    const offset = havok.HP_Body_GetWorldTransformOffset(idOf(body))[1];
    offsets.set(body, offset);
    return offset;
  }

  return {
    forEachAwake(visit) {
      if (!plugin.world) return;
      const bodies = engine.getBodies();
      buffer = havok.HP_World_GetBodyBuffer(plugin.world)[1];
      wereAwake.length = bodies.length;
      visits++;
      for (let i = 0; i < bodies.length; i++) {
        const body = bodies[i];
        const awake = (wereAwake[i] === body && (i + visits) % VISITS_BETWEEN_ASKING !== 0) || isAwake(body);
        wereAwake[i] = awake ? body : undefined;
        if (awake) visit(body);
      }
    },
    getPosition(out, body) {
      const at = (buffer + (offsets.get(body) ?? findOffset(body))) / Float32Array.BYTES_PER_ELEMENT + TRANSLATION;
      const numbers = havok.HEAPF32;
      out[0] = numbers[at];
      out[1] = numbers[at + 1];
      out[2] = rightHanded ? numbers[at + 2] : -numbers[at + 2];
    },
  };
}
