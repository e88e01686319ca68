import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Quat, type Vec3 } from '../../math/pose.js';
import type { Physics } from '../../physics/port.js';
import type { Axes } from './havok-axes.js';
import type { Id, NativePlugin } from './havok-native.js';
import { boxBorderOf } from './havok-shapes.js';

// A mesh gives a hit for each triangle, and Havok keeps the nearest. More are asked for only if none of a few counts.
const FEW_HITS = 8;
const MANY_HITS = 256;
const ANY_GROUP = [~0, ~0];
const NO_BODY: Id = [0n];

// A normal with a larger component than this is that of a face of an unturned box.
const ALONG_AXIS = 0.999999;

const local = /* @__PURE__ */ createVec3();
const inverse = /* @__PURE__ */ createQuat();

/** Havok rounds a box's edges by `border`. This changes `normal` to that of the box as it is drawn, and gives the distance. */
function toSharpBox(normal: Vec3, distance: number, border: number, orientation: Quat): number {
  vec3.transformQuat(local, normal, quat.conjugate(inverse, orientation));
  let most = Number.NEGATIVE_INFINITY;
  for (let axis = 0; axis < 3; axis++) {
    const beyondFace = Math.abs(local[axis]) * (distance + border) - border;
    most = Math.max(most, beyondFace);
    local[axis] = Math.sign(local[axis]) * Math.max(0, beyondFace);
  }
  if (most <= 0) return Math.min(most, distance);
  vec3.transformQuat(normal, vec3.normalize(normal, local), orientation);
  return vec3.length(local);
}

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
        const [toRounded, [[id], , , , away]] = havok.HP_QueryCollector_GetPointProximityResult(collector, i)[1];
        const body = plugin._bodies.get(id)?.body;
        // Thin instances are many bodies under one name, so they count as scenery.
        const other = body?.numInstances ? undefined : body;
        if (!counts(other)) continue;
        found = true;
        const onFace = Math.max(Math.abs(away[0]), Math.abs(away[1]), Math.abs(away[2])) > ALONG_AXIS;
        const border = body?.shape && !onFace ? boxBorderOf(havok, body.shape) : 0;
        const distance = border
          ? toSharpBox(away, toRounded, border, havok.HP_Body_GetQTransform([id])[1][1])
          : toRounded;
        visit({ other, distance, point, normal: axes.vector(away) });
      }
      havok.HP_QueryCollector_Release(collector);
      if (found || hits < most || most === MANY_HITS) return;
    }
  };
}
