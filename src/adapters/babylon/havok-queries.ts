import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { quat, vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/pose.js';
import type { Physics } from '../../physics/port.js';
import type { Axes } from './havok-axes.js';
import { type Id, idOf, type NativePlugin } from './havok-native.js';
import { boxBorderOf } from './havok-shapes.js';

// A mesh gives a hit for each triangle. Havok keeps the nearest.
const MOST_HITS = 48;
const NO_BODY: Id = [0n];

export function createQueries(
  plugin: NativePlugin,
  axes: Axes,
): Pick<Physics<PhysicsBody>, 'findContacts' | 'hitsBetween'> {
  const havok = plugin._hknp;
  const bodyOf = ([id]: Id): PhysicsBody | undefined => plugin._bodies.get(id)?.body;

  function collect<Hit>(ask: (world: Id, collector: Id) => void, read: (collector: Id, index: number) => Hit): Hit[] {
    if (!plugin.world) return [];
    const collector = havok.HP_QueryCollector_Create(MOST_HITS)[1];
    ask(plugin.world, collector);
    const hits = Array.from({ length: havok.HP_QueryCollector_GetNumHits(collector)[1] }, (_, i) => read(collector, i));
    havok.HP_QueryCollector_Release(collector);
    return hits;
  }

  return {
    findContacts(body, pose, _radius, range, visit) {
      const shape: Id | undefined = body.shape?._pluginData;
      if (!body.shape || !shape) return;
      const border = boxBorderOf(havok, body.shape);
      const intoBody = quat.conjugate([0, 0, 0, 1], pose.orientation);
      const position = axes.vector(pose.position);
      const orientation = axes.turn(pose.orientation);
      const hits = collect(
        (world, collector) =>
          havok.HP_World_ShapeProximityWithCollector(world, collector, [
            shape,
            position,
            orientation,
            range + border,
            false,
            idOf(body),
          ]),
        (collector, index) => havok.HP_QueryCollector_GetShapeProximityResult(collector, index)[1],
      );
      for (const [toRounded, , [id, , , onOther, away]] of hits) {
        const other = bodyOf(id);
        const normal = axes.vector(away);
        // A box is drawn with the corners that Havok has rounded off, and those must stay out of walls too.
        const [x, y, z] = vec3.transformQuat([0, 0, 0], normal, intoBody);
        const distance = toRounded - border * (Math.abs(x) + Math.abs(y) + Math.abs(z) - 1);
        const point = vec3.scaleAndAdd([0, 0, 0], axes.vector(onOther), normal, distance) as Vec3;
        // Thin instances are many bodies under one name, so they are gone round as scenery is.
        visit({ other: other?.numInstances ? undefined : other, distance, point, normal });
      }
    },
    hitsBetween: (from, to, counts) =>
      collect(
        (world, collector) =>
          havok.HP_World_CastRayWithCollector(world, collector, [
            axes.vector(from),
            axes.vector(to),
            [~0, ~0],
            false,
            NO_BODY,
          ]),
        (collector, index) => havok.HP_QueryCollector_GetCastRayResult(collector, index)[1][1][0],
      ).some((id) => counts(bodyOf(id))),
  };
}
