import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat';
import { collidersOf } from './convert.js';

// The last solver group. Held things are put in it alone, and excluded bodies stop meeting it.
const GROUP = 0x8000;

/** Rapier's hooks need the app's own `step` call to cooperate, so pairs are kept apart by solver groups. */
export function createSeparation(world: World) {
  const changed = new Map<Collider, { groups: number; uses: number }>();

  function regroup(body: RigidBody, change: (groups: number) => number): Collider[] {
    const colliders = collidersOf(body);
    for (const collider of colliders) {
      const first = changed.get(collider) ?? { groups: collider.solverGroups(), uses: 0 };
      changed.set(collider, first);
      first.uses++;
      collider.setSolverGroups(change(collider.solverGroups()) >>> 0);
    }
    return colliders;
  }

  return {
    solverGroups: (collider: Collider): number => changed.get(collider)?.groups ?? collider.solverGroups(),
    separate(body: RigidBody, excluded: RigidBody): () => void {
      const colliders = [
        ...regroup(body, (groups) => (GROUP << 16) | (groups & 0xffff)),
        ...regroup(excluded, (groups) => groups & ~GROUP),
      ];
      return () => {
        for (const collider of colliders) {
          const first = changed.get(collider);
          if (!first || --first.uses) continue;
          changed.delete(collider);
          if (world.colliders && collider.isValid()) collider.setSolverGroups(first.groups);
        }
      };
    },
  };
}
