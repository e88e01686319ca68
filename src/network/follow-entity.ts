import type { Grabbable } from '../index.js';

/** What A-Frame adds to an entity's `object3D`. */
interface EntityObject {
  el?: { object3D?: unknown; hasLoaded?: boolean; components?: object };
}

/**
 * A-Frame makes an entity's grabbable in a later frame, and anew when some of its attributes change, so it is followed
 * as a ref is. Gives nothing for any other object, or for an entity that has no components to make a grabbable.
 */
export function followEntity(object: EntityObject, find: () => Grabbable | undefined) {
  const { el } = object;
  if (el?.object3D !== object) return undefined;
  const names = Object.keys(el.components ?? {});
  if (el.hasLoaded && !names.some((name) => /^handfeel-(?!socket)/.test(name))) return undefined;
  return {
    get current() {
      return find() ?? null;
    },
  };
}
