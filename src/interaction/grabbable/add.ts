import { refuse } from '../../errors/refuse.js';
import { checkPose } from '../../math/checks.js';
import { createPose } from '../../math/pose.js';
import type { Mover, OnMoved } from '../../physics/dynamics.js';
import type { Shape } from '../../shape/shape.js';
import { createSolid } from '../../shape/solid.js';
import type { Grabbable } from '../handles.js';
import type { GrabbableOptions } from '../options.js';
import type { World } from '../world.js';
import { BodilessMover } from './bodiless-mover.js';
import { checkOptions } from './check.js';
import { createContext } from './context.js';
import { GrabbableHandle } from './handle.js';
import { discardGrabbable, onGrabbableMoved, resolveSettings } from './lifecycle.js';
import { GrabbableRecord } from './record.js';

function createMover(world: World, { body, shape, pose, mass }: GrabbableOptions, moved: OnMoved): Mover {
  if (body === undefined) {
    if (mass !== undefined && !(mass > 0 && mass < Infinity)) refuse('mass must be a number of kilograms above 0');
    const start = pose ? checkPose(pose, 'pose') : createPose();
    return new BodilessMover(world, start, createSolid(shape as Shape), mass, moved);
  }
  if (!world.dynamics) {
    refuse('add({ body }) needs physics: pass e.g. `physics: rapierPhysics(world)` when creating the hands');
  }
  if (world.grabbables.hasBody(body)) refuse('this body has been added already; remove() its grabbable first');
  return world.dynamics.track(body, moved);
}

export function addGrabbable(world: World, given: GrabbableOptions): Grabbable {
  const options = checkOptions(given, world.warn);
  const mover = createMover(world, options, (estimate) => onGrabbableMoved(world, grabbable, estimate));
  const createHandle = (record: GrabbableRecord): Grabbable => new GrabbableHandle(world, record);
  const grabbable: GrabbableRecord = new GrabbableRecord(options, mover, world.settings, createHandle);
  world.grabbables.add(grabbable);
  resolveSettings(world, grabbable);
  try {
    options.behavior?.attach?.(grabbable.handle, createContext(world, grabbable));
    if (grabbable.mount) given.onMounted?.(grabbable.mount);
    else if (options.parent !== undefined) {
      world.warn('add() ignores `parent`, unless the behavior mounts the object, as a hinge does. Use a socket');
    }
  } catch (refusal) {
    // The behavior may belong to another object, so it must not hear of this one's end.
    discardGrabbable(world, grabbable);
    throw refusal;
  }
  return grabbable.handle;
}
