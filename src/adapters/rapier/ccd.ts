import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import { collidersOf } from './convert.js';

// Soft continuous collision detection looks ahead along the body's velocity, up to this many metres. The number is
// one that no app would choose, so a change by the app can be told from it.
const PREDICTION = 4.0625;

/** Shared by all interactions, since several may be using one body. */
const changed = new WeakMap<RigidBody, { own: number; uses: number }>();

/**
 * Turns on Rapier's soft continuous collision detection, and returns the undoing. The other kind stops a body at its
 * impact for the rest of the step, which would leave it behind in anything that moves.
 */
export function enableCcd(
  world: World,
  body: RigidBody,
  exists: (body: RigidBody) => boolean,
): (() => void) | undefined {
  // Before 0.21, which brought soft bodies, it takes the bounce out of an impact.
  if (!world.softBodies && collidersOf(body).some((collider) => collider.restitution() > 0)) return undefined;
  const change = changed.get(body) ?? { own: 0, uses: 0 };
  const current = body.softCcdPrediction();
  if (current !== PREDICTION) change.own = current;
  changed.set(body, change);
  change.uses++;
  body.setSoftCcdPrediction(PREDICTION);
  return () => {
    if (--change.uses || !exists(body)) return;
    if (body.softCcdPrediction() === PREDICTION) body.setSoftCcdPrediction(change.own);
  };
}
