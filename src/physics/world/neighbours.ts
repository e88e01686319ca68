import { createPose } from '../../math/pose.js';
import type { Physics } from '../port.js';
import { ContactList } from '../sweep/contact-list.js';
import type { Body } from './motion.js';

/** Engines let resting bodies sink this many metres into each other. */
export const RESTING_DEPTH = 0.006;
// In metres, for a port that does not tell how far a body reaches.
const ASSUMED_RADIUS = 1;

const pose = createPose();
const nearby = new ContactList();

export const radiusOf = (physics: Physics<Body>, body: Body): number => physics.getRadius?.(body) ?? ASSUMED_RADIUS;

/** Lists what is within `range` of any body, where it is now. */
export function findNeighbours(
  out: ContactList,
  physics: Physics<Body>,
  body: Body,
  range: number,
  radius = radiusOf(physics, body),
): ContactList {
  physics.getPose(pose, body);
  out.count = 0;
  physics.findContacts(body, pose, radius, range, out.add);
  return out;
}

/** Whether two bodies are at most `distance` apart. A negative distance asks for an overlap that deep. */
export function areWithin(physics: Physics<Body>, body: Body, other: Body, distance: number, radius?: number): boolean {
  const { contacts, count } = findNeighbours(nearby, physics, body, Math.max(0, distance), radius);
  for (let i = 0; i < count; i++) if (contacts[i].other === other && contacts[i].distance <= distance) return true;
  return false;
}
