import type { Collider } from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal } from '../../math/pose.js';
import type { Contact } from '../../physics/port.js';
import { read, readPose, ZERO } from './convert.js';

// Polyline, triangle mesh and height field, as Rapier 0.19 numbers them.
const MESH_TYPES = [4, 6, 7];
const ANY_WAY = { x: 0, y: -1, z: 0 };
const PRECISION = 0.0002;
const MOST_CASTS = 16;

const pose = createPose();
const vector = createVec3();

export const isMesh = (collider: Collider): boolean => MESH_TYPES.includes(collider.shapeType());

/**
 * Rapier 0.19 gets the nearest points to a mesh wrong. A cast of no length gets them right, but for any one triangle
 * within a given distance, so this narrows that distance down.
 */
export function castForContact(out: Contact<unknown>, own: Collider, other: Collider, range: number): boolean {
  let clear = 0;
  out.distance = Number.POSITIVE_INFINITY;
  for (let casts = 0; casts < MOST_CASTS && out.distance > clear + PRECISION && clear < range + PRECISION; casts++) {
    const within = casts === 0 ? range : casts % 2 ? out.distance - PRECISION : (clear + out.distance) / 2;
    const hit = own.castCollider(ANY_WAY, other, ZERO, within, 1e-6, true);
    clear = hit ? clear : within + 2 * PRECISION;
    if (!hit) continue;
    fromLocal(out.point, readPose(pose, own), read(vector, hit.witness1));
    fromLocal(vector, readPose(pose, other), read(vector, hit.witness2));
    vec3.transformQuat(out.normal, read(out.normal, hit.normal2), pose.orientation);
    out.distance = vec3.dot(vec3.subtract(vector, out.point, vector), out.normal);
  }
  return out.distance <= range;
}
