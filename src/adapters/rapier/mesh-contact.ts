import type { Collider } from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal } from '../../math/pose.js';
import type { Contact } from '../../physics/port.js';
import { read, readPose, ZERO } from './convert.js';
import type { Piece } from './piece.js';

// Polyline, triangle mesh and height field.
const MESH_TYPES = [4, 6, 7];
const ANY_WAY = { x: 0, y: -1, z: 0 };
const NO_TIME = 1e-6;
const PRECISION = 0.0002;
// A held body is mostly either this near to a surface or far from it, and a cast that finds nothing is cheap.
const TOUCHING = 0.001;
const MOST_CASTS = 17;

const ownPose = createPose();
const otherPose = createPose();
const vector = createVec3();

export const isMesh = (collider: Collider): boolean => MESH_TYPES.includes(collider.shapeType());

/**
 * Rapier's own search for the nearest points to a mesh measures every pair of triangles in range, and in 0.19 gets them
 * wrong. A cast of no length is quick and right, but stops at any one triangle within a given distance, so this narrows
 * that distance down. `piece` stands in for `other`, if it is given.
 */
export function castForContact(
  out: Contact<unknown>,
  own: Collider,
  other: Collider,
  piece: Piece | undefined,
  range: number,
): boolean {
  readPose(ownPose, own);
  readPose(otherPose, other);
  if (piece) read(otherPose.position, piece.position);
  let clear = 0;
  let within = Math.min(range, TOUCHING);
  out.distance = Number.POSITIVE_INFINITY;
  for (let casts = 0; casts < MOST_CASTS && out.distance > clear + PRECISION && clear < range + PRECISION; casts++) {
    const hit = piece
      ? own.castShape(ANY_WAY, piece.shape, piece.position, piece.rotation, ZERO, within, NO_TIME, true)
      : own.castCollider(ANY_WAY, other, ZERO, within, NO_TIME, true);
    if (hit) {
      fromLocal(out.point, ownPose, read(vector, hit.witness1));
      fromLocal(vector, otherPose, read(vector, hit.witness2));
      vec3.transformQuat(out.normal, read(out.normal, hit.normal2), otherPose.orientation);
      out.distance = vec3.dot(vec3.subtract(vector, out.point, vector), out.normal);
    } else clear = within + 2 * PRECISION;
    // Every other cast asks whether the latest hit is the nearest, and those between halve what is left.
    if (out.distance === Number.POSITIVE_INFINITY) within = range;
    else within = casts % 2 ? out.distance - PRECISION : (clear + out.distance) / 2;
  }
  return out.distance <= range;
}
