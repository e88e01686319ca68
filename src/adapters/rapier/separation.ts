import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import type { Physics } from '../../physics/port.js';
import { collidersOf } from './convert.js';

/** A collider either belongs to `group` alone, or stops meeting that group. */
interface Change {
  readonly group: number;
  readonly joins: boolean;
}

// The last two solver groups: one for what passes through excluded bodies, and one for what passes through its carrier.
const DRIVEN_GROUP = 0x8000;
const SOCKETED_GROUP = 0x4000;
const FILTER_BITS = 0xffff;

// Shared by all adapters, so that two interactions in one world put the app's own groups back.
const changed = new WeakMap<Collider, { own: number; changes: Set<Change> }>();

function groupsWith(own: number, changes: Set<Change>): number {
  let membership = 0;
  let filter = own & FILTER_BITS;
  for (const { group, joins } of changes) {
    if (joins) membership |= group;
    else filter &= ~group;
  }
  return (((membership || own >>> 16) << 16) | filter) >>> 0;
}

/** Rapier's hooks need the app's own `step` call to cooperate, so pairs are kept apart by solver groups. */
export function createSeparation(world: World) {
  function regroup(collider: Collider, change: Change): () => void {
    const entry = changed.get(collider) ?? { own: collider.solverGroups(), changes: new Set() };
    const { own, changes } = entry;
    changed.set(collider, entry);
    collider.setSolverGroups(groupsWith(own, changes.add(change)));
    return () => {
      if (!changes.delete(change)) return;
      if (!changes.size) changed.delete(collider);
      if (world.colliders && collider.isValid()) collider.setSolverGroups(groupsWith(own, changes));
    };
  }

  const separate: Physics<RigidBody>['separate'] = (body, other, reason) => {
    const group = reason === 'carrier' ? SOCKETED_GROUP : DRIVEN_GROUP;
    const undoings = [
      ...collidersOf(body).map((collider) => regroup(collider, { group, joins: true })),
      ...collidersOf(other).map((collider) => regroup(collider, { group, joins: false })),
    ];
    return () => {
      for (const undo of undoings) undo();
    };
  };

  return {
    solverGroups: (collider: Collider): number => changed.get(collider)?.own ?? collider.solverGroups(),
    separate,
  };
}
