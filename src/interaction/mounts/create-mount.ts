import { refuse } from '../../errors/refuse.js';
import type { Settings } from '../../settings/settings.js';
import { GrabbableHandle } from '../grabbable/handle.js';
import type { Grabbable } from '../handles.js';
import type { Mount } from '../mount.js';
import { ObjectMount } from './object-mount.js';

/**
 * Fixes an object to its parent for as long as it is there. Call it in a behavior's `attach`, and move the object with
 * `place`, since a hold's `target` no longer counts. A body becomes kinematic until the object is removed. `settings`
 * apply wherever the object has none of its own.
 */
export function createMount(object: Grabbable, settings?: Partial<Settings>): Mount {
  if (!(object instanceof GrabbableHandle) || object.removed) refuse('createMount() takes the object of `attach`');
  const { world, grabbable } = object.internals;
  if (grabbable.mount) refuse('this object has a mount already');
  if (grabbable.ownBehavior.portable) refuse('an object with a mount stays on its parent, so it cannot be `portable`');
  if (settings) object.configure({ ...settings, ...grabbable.ownSettings });
  const mount = new ObjectMount(world, grabbable);
  grabbable.mount = mount;
  return mount;
}
