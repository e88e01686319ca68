import type { Collider, RigidBody, ShapeContact, World } from '@dimforge/rapier3d-compat';
import { createPose, createVec3, type Vec3 } from '../../math/pose.js';
import type { Contact, Physics } from '../../physics/port.js';
import { createXyzw, read, readPose, write, writePose } from './convert.js';
import { castForContact, isMesh } from './mesh-contact.js';
import { cutPiece } from './piece.js';

const meets = (a: number, b: number): boolean => ((a >>> 16) & b) !== 0 && ((b >>> 16) & a) !== 0;

const isSolid = (collider: Collider): boolean => collider.isValid() && collider.isEnabled() && !collider.isSensor();

/** `solverGroups` gives those that the app set, whatever they are for now. */
export function createContactFinder(
  world: World,
  solverGroups: (collider: Collider) => number,
): Physics<RigidBody>['findContacts'] {
  const near: Collider[] = [];
  const contact: Contact<RigidBody> = { other: undefined, distance: 0, point: createVec3(), normal: createVec3() };
  const actual = createPose();
  const extent = createXyzw();
  let result: ShapeContact | undefined;
  let count = 0;

  function note(collider: Collider | null): boolean {
    if (collider) near[count++] = collider;
    return true;
  }

  function measure(own: Collider, other: Collider, center: Vec3, range: number): boolean {
    if (!isSolid(other) || other.parent()?.isEnabled() === false) return false;
    if (!meets(own.collisionGroups(), other.collisionGroups())) return false;
    if (!meets(solverGroups(own), solverGroups(other))) return false;
    contact.other = other.parent() ?? undefined;
    contact.collider = other;
    const piece = cutPiece(other, center, extent.x);
    if (isMesh(other) || isMesh(own)) return castForContact(contact, own, other, piece, range);
    // With the larger shape second, Rapier often finds no contact at all.
    const nearest = piece
      ? own.contactShape(piece.shape, piece.position, piece.rotation, range, result)
      : other.contactCollider(own, range, result);
    if (!nearest) return false;
    result = nearest;
    contact.distance = nearest.distance;
    read(contact.point, piece ? nearest.point1 : nearest.point2);
    read(contact.normal, piece ? nearest.normal2 : nearest.normal1);
    return true;
  }

  return (body, pose, radius, range, visit, counts) => {
    count = 0;
    extent.x = extent.y = extent.z = radius + range;
    world.collidersWithAabbIntersectingAabb(write(pose.position), extent, note);
    const listed = count;
    count = 0;
    for (let i = 0; i < listed; i++) {
      const other = near[i].parent() ?? undefined;
      if (other !== body && counts?.(other) !== false) near[count++] = near[i];
    }
    if (!count) return;
    // A query by shape would rebuild a hull or a mesh on every call, so the body itself goes there for a moment.
    readPose(actual, body);
    writePose(body, pose, false);
    world.propagateModifiedBodyPositionsToColliders();
    for (let i = body.numColliders(); i--; ) {
      const own = body.collider(i);
      for (let k = isSolid(own) ? count : 0; k--; ) if (measure(own, near[k], pose.position, range)) visit(contact);
    }
    writePose(body, actual, false);
    world.propagateModifiedBodyPositionsToColliders();
  };
}
