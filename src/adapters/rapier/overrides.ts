import type { RigidBody } from '@dimforge/rapier3d-compat';
import { OverrideStack } from '../../physics/world/override-stack.js';
import { lookForLocks } from './locks.js';

const DYNAMIC = 0;
const KINEMATIC_VELOCITY_BASED = 3;

const overrides = /* @__PURE__ */ new OverrideStack(
  (body: RigidBody) => ({
    type: body.bodyType() as number,
    gravityScale: body.gravityScale(),
    linearDamping: body.linearDamping(),
    angularDamping: body.angularDamping(),
  }),
  (body, { type, gravityScale, linearDamping, angularDamping }) => {
    body.setBodyType(type, true);
    // Until its next step, Rapier 0.19 would go on taking a body that is now dynamic to be infinitely heavy.
    body.recomputeMassPropertiesFromColliders();
    lookForLocks(body);
    body.setGravityScale(gravityScale, true);
    body.setLinearDamping(linearDamping);
    body.setAngularDamping(angularDamping);
  },
);

/** The one that the app set, whatever it is for now. */
export const gravityScaleOf = (body: RigidBody): number =>
  overrides.ownSettings(body)?.gravityScale ?? body.gravityScale();

export function override(body: RigidBody, mode: 'held' | 'pinned', exists: (body: RigidBody) => boolean): () => void {
  const type = mode === 'held' ? DYNAMIC : KINEMATIC_VELOCITY_BASED;
  return overrides.push(body, () => ({ type, gravityScale: 0, linearDamping: 0, angularDamping: 0 }), exists);
}
