import { refuse } from '../errors/refuse.js';
import { checkSettings } from '../settings/definition.js';
import { type Settings, settingRules } from '../settings/settings.js';
import type { Grabbable } from './handles.js';
import { setHovered } from './hover.js';
import type { Item } from './item.js';
import { deleteItem, fileItem } from './item-index.js';
import { endHold } from './let-go.js';
import { checkStray, clearStray } from './respawn.js';
import { leaveSocket } from './sockets.js';
import type { World } from './world.js';

export function itemOf(world: World, object: Grabbable): Item {
  return world.itemsByHandle.get(object) ?? refuse('expected a grabbable that this interaction returned from add()');
}

/** Reads where the item is now. */
export function refreshItem(item: Item): void {
  if (item.slot < 0) return;
  if (!item.mover.alive) {
    removeItem(item);
    return;
  }
  item.mover.getPose(item.pose);
  item.mover.getVelocity(item.velocity);
  fileItem(item.world.index, item);
  checkStray(item);
}

/** An object's own settings with `changes` on top; undefined takes one away. */
export function changeOwnSettings(own: Partial<Settings>, changes: Partial<Settings> = {}): Partial<Settings> {
  for (const name of Object.keys(checkSettings(settingRules, changes)) as (keyof Settings)[]) {
    if (!settingRules[name].perObject)
      refuse(`"${name}" cannot differ by object; set it with the interaction's configure()`);
  }
  return checkSettings(settingRules, { ...own, ...changes });
}

/** Works out the item's settings again, after its own or the interaction's have changed. */
export function resolveSettings(item: Item): void {
  const { world, own } = item;
  if (item.slot < 0) return;
  if (item.settings.distanceGrab) world.pullable--;
  item.settings = Object.keys(own).length > 0 ? Object.freeze({ ...world.settings, ...own }) : world.settings;
  if (item.settings.distanceGrab) world.pullable++;
  refreshItem(item);
}

/** Takes the item out of every hand and every hand's mind. */
export function withdrawItem(item: Item): void {
  endHold(item, 'cancel');
  for (const { hands } of item.world.players) {
    for (const hand of hands) if (hand.hovered === item) setHovered(hand, undefined);
  }
}

export function removeItem(item: Item): void {
  const { world } = item;
  if (item.slot < 0) return;
  withdrawItem(item);
  leaveSocket(item);
  deleteItem(world.index, item);
  clearStray(item);
  if (item.settings.distanceGrab) world.pullable--;
  world.itemsByBody.delete(item.body);
  item.mover.dispose();
}
