import type { RigidBody } from '@dimforge/rapier3d-compat';

/** 1 for each free axis and 0 for each locked one: three of moving, then three of turning. */
type Freedom = number[];

// Rapier has no getter for locks, but takes a locked axis to be infinitely heavy.
function freedomOf(body: RigidBody): Freedom | undefined {
  if (!body.isDynamic() || !body.invPrincipalInertia().x) return undefined;
  const { x, y, z } = body.effectiveInvMass();
  const { m11, m22, m33 } = body.effectiveWorldInvInertia();
  const freedom = [x, y, z, m11, m22, m33].map(Math.sign);
  return freedom.includes(0) ? freedom : undefined;
}

// Asking is slow, so only bodies that have been seen with a lock are asked again.
const suspects = new WeakSet<RigidBody>();

export function lookForLocks(body: RigidBody): void {
  if (freedomOf(body)) suspects.add(body);
}

/** Undefined for a body with no locked axis. */
export const locksOf = (body: RigidBody): Freedom | undefined => (suspects.has(body) ? freedomOf(body) : undefined);
