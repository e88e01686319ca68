import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal, type Pose, toLocal } from '../../math/pose.js';
import { JointedParts } from '../assembly/joints.js';
import type { Breakage } from '../dynamics.js';
import { ContactList } from '../sweep/contact-list.js';
import type { SweptBody } from '../sweep/swept-body.js';
import type { Body } from '../world/motion.js';
import { findNeighbours } from '../world/neighbours.js';

// In metres. A body that is pressed against a surface may rebound this far between two steps.
const PRESSING_DISTANCE = 0.01;
// A surface that the hand pulls along, more than into, is not in the way. This is the cosine between the two.
const LEAST_OPPOSITION = 0.2;

const neighbours = new ContactList();
const jointed = new JointedParts();
const pose = createPose();
const pull = createVec3();

/** The neighbour that stands most squarely between the body, or one of its parts, and the target. */
function findObstacle(swept: SweptBody, target: Pose): Breakage | undefined {
  const { physics, palms } = swept.context;
  let obstacle: Breakage | undefined;
  let deepest = 0;
  physics.getPose(pose, swept.body);
  for (const body of [swept.body, ...swept.parts.filter(physics.exists, physics)]) {
    const radius = body === swept.body ? swept.solid.radius : undefined;
    const { contacts, count } = findNeighbours(neighbours, physics, body, PRESSING_DISTANCE, radius);
    for (const { other, point, normal } of contacts.slice(0, count)) {
      if (other === swept.body || palms.has(other) || swept.passesThrough(other) || isJoined(swept, body, other))
        continue;
      vec3.subtract(pull, fromLocal(pull, target, toLocal(pull, pose, point)), point);
      const depth = -vec3.dot(pull, normal);
      if (depth <= Math.max(deepest, LEAST_OPPOSITION * vec3.length(pull))) continue;
      deepest = depth;
      obstacle = { cause: 'blocked', otherBody: other };
    }
  }
  return obstacle;
}

function joinedTo({ context }: SweptBody, body: Body): (Body | undefined)[] {
  const others: (Body | undefined)[] = [];
  context.physics.forEachJoint?.(body, (other) => others.push(other));
  return others;
}

const isJoined = (swept: SweptBody, body: Body, other: Body | undefined): boolean =>
  joinedTo(swept, body).includes(other);

/** Works out, after the fact, what kept a held body from the hand's `target`. */
export function explainBreak(swept: SweptBody, target: Pose): Breakage {
  const { context, body, parts } = swept;
  const obstacle = findObstacle(swept, target);
  if (obstacle) return obstacle;
  if (!context.physics.isJointed(body)) return { cause: 'overloaded' };
  const joined = joinedTo(swept, body);
  // With no joint, it is a locked axis that holds the body back.
  if (joined.length > 0 && !jointed.find(context, body).anchored) return { cause: 'overloaded' };
  const anchor = [body, ...parts].flatMap((part) => joinedTo(swept, part)).find((other) => context.isScenery(other));
  return { cause: 'anchored', otherBody: anchor ?? joined[0] };
}
