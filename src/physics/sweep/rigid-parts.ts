import { vec3 } from 'gl-matrix';
import { composePoses, createPose, type Pose, relativePose } from '../../math/pose.js';
import type { Body } from '../world/motion.js';
import { radiusOf } from '../world/neighbours.js';
import type { ContactList } from './contact-list.js';
import type { SweptBody } from './swept-body.js';

/** The inner radius, in metres, that a part is taken to have. */
export const PART_INNER_RADIUS = 0.01;
// A part may be asked to go this many metres into an obstacle, so that the engine still pushes a slider back.
const PART_SLACK = 0.003;

const actual = createPose();
const partPose = createPose();

/** How far the rigid parts of a body reach from its origin. */
export function reachOfRigidParts({ body, rigidParts, context: { physics } }: SweptBody): number {
  let reach = 0;
  physics.getPose(actual, body);
  for (const part of rigidParts) {
    if (!physics.exists(part)) continue;
    physics.getPose(partPose, part);
    reach = Math.max(reach, vec3.distance(actual.position, partPose.position) + radiusOf(physics, part));
  }
  return reach;
}

/** Adds what would be within `range` of the rigid parts of a body, were it at `pose`. The body itself may be among that. */
export function addRigidPartContacts(
  out: ContactList,
  { body, rigidParts, context: { physics } }: SweptBody,
  pose: Pose,
  range: number,
  counts: (other: Body | undefined) => boolean,
): void {
  const first = out.count;
  physics.getPose(actual, body);
  for (const part of rigidParts) {
    if (!physics.exists(part)) continue;
    physics.getPose(partPose, part);
    composePoses(partPose, pose, relativePose(partPose, actual, partPose));
    physics.findContacts(part, partPose, radiusOf(physics, part), range, out.add, counts);
  }
  for (let i = first; i < out.count; i++) out.contacts[i].distance += PART_SLACK;
}
