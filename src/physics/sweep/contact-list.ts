import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import type { Contact } from '../port.js';
import type { Body } from '../world/motion.js';

/** Surfaces this many metres apart count as touching: every engine has a contact for them. */
export const TOUCH_DISTANCE = 0.001;

// A unit normal passes this, and a zero or NaN one does not.
const LEAST_SQUARED_NORMAL = 0.5;

/** The result of a contact query: the first `count` of `contacts`. It keeps its memory from one query to the next. */
export class ContactList {
  count = 0;
  readonly contacts: Contact<Body>[] = [];

  /** Keeps a copy, unless the contact is unusable. Engines give no direction, or no numbers, for some exact overlaps. */
  readonly add = (contact: Contact<Body>): void => {
    const { other, distance, point, normal } = contact;
    if (!(vec3.squaredLength(normal) > LEAST_SQUARED_NORMAL && Number.isFinite(distance + point[0]))) return;
    this.contacts[this.count] ??= { other, distance, point: createVec3(), normal: createVec3() };
    const kept = this.contacts[this.count++];
    kept.other = other;
    kept.collider = contact.collider;
    kept.distance = distance;
    vec3.copy(kept.point, point);
    vec3.copy(kept.normal, normal);
  };
}
