import type { RigidBody, Shape, Vector } from '@dimforge/rapier3d-compat';
import { collidersOf } from './convert.js';

/** Rapier renumbers most shape types between versions, so they are told apart by their fields. */
interface Sizes {
  radius?: number;
  halfHeight?: number;
  borderRadius?: number;
  halfExtents?: Vector;
  /** Of a height field. */
  scale?: Vector;
  vertices?: Float32Array;
  shapes?: Shape[];
  positions?: Vector[];
}

const known = new WeakMap<RigidBody, { colliders: number; radius: number }>();

const lengthOf = (vector?: Vector | null): number => (vector ? Math.hypot(vector.x, vector.y, vector.z) : 0);

function radiusOfShape(shape: Shape): number {
  const { radius = 0, halfHeight = 0, borderRadius = 0, halfExtents, scale, vertices = [], ...rest } = shape as Sizes;
  let squared = 0;
  for (let i = 0; i < vertices.length; i += 3) {
    squared = Math.max(squared, vertices[i] ** 2 + vertices[i + 1] ** 2 + vertices[i + 2] ** 2);
  }
  const own = Math.sqrt(squared) + radius + halfHeight + borderRadius + lengthOf(halfExtents) + lengthOf(scale);
  const parts = rest.shapes ?? [];
  return parts.reduce((most, part, i) => Math.max(most, lengthOf(rest.positions?.[i]) + radiusOfShape(part)), own);
}

/** No part of the body is farther than this from its origin. It is measured again when the body gains or loses a collider. */
export function radiusOf(body: RigidBody): number {
  const colliders = body.numColliders();
  const last = known.get(body);
  if (last?.colliders === colliders) return last.radius;
  const radius = collidersOf(body).reduce(
    (most, collider) => Math.max(most, lengthOf(collider.translationWrtParent()) + radiusOfShape(collider.shape)),
    0,
  );
  known.set(body, { colliders, radius });
  return radius;
}
