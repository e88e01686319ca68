import type { Collider, RigidBody, ShapeContact, World } from '@dimforge/rapier3d-compat';
import { createPose, createVec3 } from '../../math/pose.js';
import type { Contact, Physics } from '../../physics/port.js';
import { createXyzw, read, readPose, write, writePose } from './convert.js';

const meets = (a: number, b: number): boolean => ((a >>> 16) & b) !== 0 && ((b >>> 16) & a) !== 0;

/** `solverGroups` gives those that the app set, whatever they are for now. */
export function createContactFinder(
  world: World,
  solverGroups: (collider: Collider) => number,
): Physics<RigidBody>['findContacts'] {
  const near: Collider[] = [];
  const contact: Contact<RigidBody> = { other: undefined, distance: 0.5, point: createVec3(), normal: createVec3() };
  const actual = createPose();
  const extent = createXyzw();
  let result: ShapeContact | undefined;
  let asking: RigidBody;
  let count = 0;

  function note(collider: Collider | null): boolean {
    if (collider && collider.parent() !== asking) near[count++] = collider;
    return true;
  }

  return (body, pose, radius, range, visit) => {
    asking = body;
    count = 0;
    extent.x = extent.y = extent.z = radius + range;
    world.collidersWithAabbIntersectingAabb(write(pose.position), extent, note);
    if (!count) return;
    // A query by shape would rebuild a hull or a mesh on every call, so the body itself goes there for a moment.
    readPose(actual, body);
    writePose(body, pose, false);
    world.propagateModifiedBodyPositionsToColliders();
    for (let i = body.numColliders(); i--; ) {
      const own = body.collider(i);
      for (let k = own.isSensor() || !own.isEnabled() ? 0 : count; k--; ) {
        const other = near[k];
        if (!other.isValid() || other.isSensor() || !other.isEnabled() || other.parent()?.isEnabled() === false)
          continue;
        if (!meets(own.collisionGroups(), other.collisionGroups())) continue;
        if (!meets(solverGroups(own), solverGroups(other))) continue;
        const nearest = own.contactCollider(other, range, result);
        if (!nearest) continue;
        result = nearest;
        contact.other = other.parent() ?? undefined;
        contact.distance = nearest.distance;
        read(contact.point, nearest.point1);
        read(contact.normal, nearest.normal2);
        visit(contact);
      }
    }
    writePose(body, actual, false);
    world.propagateModifiedBodyPositionsToColliders();
  };
}
