import { refuse } from '../errors/refuse.js';
import { checkPose } from '../math/checks.js';
import { createPose, createVec3 } from '../math/pose.js';
import type { Mover } from '../physics/dynamics.js';
import { createSolid } from '../shape/solid.js';
import { GrabbableHandle } from './grabbable.js';
import type { Grabbable, GrabbableOptions, GripPoint } from './handles.js';
import type { Item } from './item.js';
import { insertItem } from './item-index.js';
import { changeOwnSettings, refreshItem, resolveSettings } from './item-life.js';
import { LooseMover } from './loose-mover.js';
import type { World } from './world.js';

function checkGripPoint(point: GripPoint): GripPoint {
  const pose = checkPose(
    { position: point?.position, orientation: point?.orientation ?? [0, 0, 0, 1] },
    'a grip point',
  );
  if (![undefined, 'left', 'right'].includes(point.hand)) refuse(`a grip point's hand must be "left" or "right"`);
  return { ...point, position: pose.position, orientation: point.orientation && pose.orientation };
}

function createMover(world: World, { body, shape, pose, mass }: GrabbableOptions, moved: () => void): Mover {
  if (body !== undefined) {
    if (!world.dynamics)
      refuse('add({ body }) needs physics: pass e.g. `physics: rapierPhysics(world)` when creating the hands');
    if (world.itemsByBody.has(body)) refuse('this body has been added already; remove() its grabbable first');
    return world.dynamics.track(body, moved);
  }
  if (!shape) refuse('add() needs a physics `body`, or a `shape` such as { type: "sphere", radius: 0.05 }');
  if (mass !== undefined && !(mass > 0 && mass < Infinity)) refuse('mass must be a number of kilograms above 0');
  return new LooseMover(world, pose ? checkPose(pose, 'pose') : createPose(), createSolid(shape), mass, moved);
}

export function addItem(world: World, options: GrabbableOptions): Grabbable {
  const own = changeOwnSettings({}, options.settings);
  const gripPoints = (options.gripPoints ?? []).map(checkGripPoint);
  const mover = createMover(world, options, () => refreshItem(item));
  const item: Item = {
    world,
    body: options.body,
    gripPoints,
    onChange: options.onChange,
    handle: undefined as never,
    mover,
    slot: -1,
    enabled: options.enabled ?? true,
    own,
    settings: world.settings,
    pose: createPose(),
    velocity: createVec3(),
    home: mover.getPose(createPose()),
    hold: undefined,
    socket: undefined,
    lastHolder: undefined,
    returnAt: Infinity,
    recalled: false,
  };
  item.handle = new GrabbableHandle(item);
  world.itemsByHandle.set(item.handle, item);
  if (item.body !== undefined) world.itemsByBody.set(item.body, item);
  if (world.settings.distanceGrab) world.pullable++;
  insertItem(world.index, item);
  resolveSettings(item);
  return item.handle;
}
