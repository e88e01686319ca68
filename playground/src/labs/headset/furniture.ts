import { QueryFilterFlags, Ray, type World } from '@dimforge/rapier3d-compat';
import { type Object3D, Vector3 } from 'three';

/** Metres above the edge from which furniture is looked for. Anything taller is a wall, and no lift clears it. */
const SEARCH = 0.55;
/** Enough to be read over most things that lie on a table. */
const GAP = 0.07;
const ACROSS = [-0.5, -0.25, 0, 0.25, 0.5];

const point = new Vector3();
const downward = new Ray(point, { x: 0, y: -1, z: 0 });

/** By how many metres a level edge must rise to clear the furniture. It is centred on `anchor`, at height `y` there. */
export function depthInFurniture(world: World, anchor: Object3D, width: number, y: number): number {
  let depth = 0;
  for (const across of ACROSS) {
    anchor.localToWorld(point.set(across * width, y, 0)).y += SEARCH - GAP;
    const hit = world.castRay(downward, SEARCH, true, QueryFilterFlags.ONLY_FIXED);
    if (hit && hit.timeOfImpact > 0) depth = Math.max(depth, SEARCH - hit.timeOfImpact);
  }
  return depth;
}
