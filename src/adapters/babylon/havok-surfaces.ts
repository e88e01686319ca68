import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { Physics } from '../../physics/port.js';
import type { Axes } from './havok-axes.js';
import type { Id, NativePlugin } from './havok-native.js';

// A mesh gives a hit for each triangle, and Havok keeps the nearest. More are asked for only if none of a few counts.
const FEW_HITS = 8;
const MANY_HITS = 256;
const ANY_GROUP = [~0, ~0];
const NO_BODY: Id = [0n];

export function createSurfaceFinder(plugin: NativePlugin, axes: Axes): Physics<PhysicsBody>['findSurfaces'] {
  const havok = plugin._hknp;

  return (point, range, visit, counts) => {
    for (let most = FEW_HITS; plugin.world; most = MANY_HITS) {
      const collector = havok.HP_QueryCollector_Create(most)[1];
      havok.HP_World_PointProximityWithCollector(plugin.world, collector, [
        axes.vector(point),
        range,
        ANY_GROUP,
        false,
        NO_BODY,
      ]);
      const hits = havok.HP_QueryCollector_GetNumHits(collector)[1];
      let found = false;
      for (let i = 0; i < hits; i++) {
        const [distance, [[id], , , , away]] = havok.HP_QueryCollector_GetPointProximityResult(collector, i)[1];
        const body = plugin._bodies.get(id)?.body;
        // Thin instances are many bodies under one name, so they count as scenery.
        const other = body?.numInstances ? undefined : body;
        if (!counts(other)) continue;
        found = true;
        visit({ other, distance, point, normal: axes.vector(away) });
      }
      havok.HP_QueryCollector_Release(collector);
      if (found || hits < most || most === MANY_HITS) return;
    }
  };
}
