import type { Vec3 } from '../math/pose.js';
import type { Item } from './item.js';

/**
 * Every item's bounding sphere, packed for one tight loop. At 10,000 items that takes tens of microseconds, and unlike
 * a tree or a grid it costs nothing to keep up when they all move.
 */
export interface ItemIndex {
  readonly items: Item[];
  /** For each item: x, y, z, radius with travel, reach. */
  spheres: Float64Array;
}

/** A point, the slack around it, and the factor on each item's reach. */
export interface Probe {
  readonly position: Vec3;
  slack: number;
  scale: number;
}

const STRIDE = 5;
// A moving item counts as near wherever it can be within this many seconds.
const TRAVEL_TIME = 0.1;

export const createItemIndex = (): ItemIndex => ({ items: [], spheres: new Float64Array(16 * STRIDE) });

export function insertItem(index: ItemIndex, item: Item): void {
  item.slot = index.items.push(item) - 1;
  if (index.spheres.length >= index.items.length * STRIDE) return;
  const larger = new Float64Array(index.spheres.length * 2);
  larger.set(index.spheres);
  index.spheres = larger;
}

export function deleteItem(index: ItemIndex, item: Item): void {
  const last = index.items.pop() as Item;
  if (last !== item) {
    index.spheres.copyWithin(item.slot * STRIDE, last.slot * STRIDE, (last.slot + 1) * STRIDE);
    last.slot = item.slot;
    index.items[last.slot] = last;
  }
  item.slot = -1;
  item.onChange?.();
}

/** Files the item under its cached pose and velocity. */
export function fileItem({ spheres }: ItemIndex, item: Item): void {
  const at = item.slot * STRIDE;
  const { position } = item.pose;
  const v = item.velocity;
  spheres[at] = position[0];
  spheres[at + 1] = position[1];
  spheres[at + 2] = position[2];
  spheres[at + 3] = item.mover.solid.radius + Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]) * TRAVEL_TIME;
  spheres[at + 4] = item.settings.reach;
  item.onChange?.();
}

/** Writes the items that may be in reach of the probe at the start of `out`, and returns how many. */
export function findNear(out: Item[], { items, spheres }: ItemIndex, probe: Probe): number {
  const { position, slack, scale } = probe;
  const x = position[0];
  const y = position[1];
  const z = position[2];
  let count = 0;
  for (let slot = 0, at = 0; slot < items.length; slot++, at += STRIDE) {
    const dx = spheres[at] - x;
    const dy = spheres[at + 1] - y;
    const dz = spheres[at + 2] - z;
    const range = spheres[at + 3] + spheres[at + 4] * scale + slack;
    if (dx * dx + dy * dy + dz * dz <= range * range) out[count++] = items[slot];
  }
  return count;
}
