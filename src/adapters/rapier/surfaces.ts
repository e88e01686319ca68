import type { Collider, PointProjection, Ray, RigidBody, World } from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createPose, createVec3, type Vec3 } from '../../math/pose.js';
import type { Contact, Physics } from '../../physics/port.js';
import { createXyzw, read, readPose, write } from './convert.js';

const HEIGHT_FIELD = 7;
const DOWN: Vec3 = [0, -1, 0];
// In metres: how far above a point the ray to a height field starts.
const RAY_HEIGHT = 2;

const pose = createPose();
const vector = createVec3();
const ray = { origin: createXyzw(), dir: createXyzw() };

const meetsAny = (groups: number): boolean => groups >>> 16 !== 0 && (groups & 0xffff) !== 0;

/** Rapier would try every triangle of a height field, so this takes the plane of the one under the point. */
function measureHeight(out: Contact<unknown>, field: Collider): boolean {
  vec3.transformQuat(vector, DOWN, readPose(pose, field).orientation);
  write(vector, ray.dir);
  write(vec3.scaleAndAdd(pose.position, out.point, vector, -RAY_HEIGHT) as Vec3, ray.origin);
  const hit = field.castRayAndGetNormal(ray as unknown as Ray, 2 * RAY_HEIGHT, false);
  if (hit) out.distance = (RAY_HEIGHT - hit.timeOfImpact) * vec3.dot(read(out.normal, hit.normal), vector);
  return !!hit;
}

export function createSurfaceFinder(world: World): Physics<RigidBody>['findSurfaces'] {
  const near: Collider[] = [];
  const contact: Contact<RigidBody> = { other: undefined, distance: 0, point: createVec3(), normal: createVec3() };
  const extent = createXyzw();
  let projection: PointProjection | undefined;
  let count = 0;

  function note(collider: Collider | null): boolean {
    if (collider) near[count++] = collider;
    return true;
  }

  function measure(collider: Collider): boolean {
    if (collider.shapeType() === HEIGHT_FIELD) return measureHeight(contact, collider);
    const nearest = collider.projectPoint(write(contact.point), false, projection);
    if (!nearest) return false;
    projection = nearest;
    const { normal, point } = contact;
    vec3.subtract(normal, point, read(normal, nearest.point));
    contact.distance = vec3.length(normal) * (nearest.isInside ? -1 : 1);
    vec3.scale(normal, normal, 1 / (contact.distance || 1));
    return true;
  }

  return (point, range, visit, counts) => {
    count = 0;
    extent.x = extent.y = extent.z = range;
    if (world.colliders) world.collidersWithAabbIntersectingAabb(write(point), extent, note);
    vec3.copy(contact.point, point);
    for (let i = 0; i < count; i++) {
      const collider = near[i];
      contact.other = collider.parent() ?? undefined;
      if (!collider.isValid() || !counts(contact.other) || collider.isSensor() || !collider.isEnabled()) continue;
      if (!meetsAny(collider.collisionGroups()) || !meetsAny(collider.solverGroups())) continue;
      if (contact.other?.isEnabled() !== false && measure(collider) && contact.distance <= range) visit(contact);
    }
  };
}
