import { vec3 } from 'gl-matrix';
import { createPose, createVec3, toLocal, type Vec3 } from '../../math/pose.js';
import type { Solid } from '../../shape/shape.js';
import { ContactList } from '../sweep/contact-list.js';
import type { SweptBody } from '../sweep/swept-body.js';
import type { PhysicsContext } from '../world/context.js';
import { type Body, createMotion, readMotion } from '../world/motion.js';
import { findNeighbours, RESTING_DEPTH } from '../world/neighbours.js';
import { JointedParts } from './joints.js';

// One body bears another that is within this many metres, where the contact faces at least this much upward.
const BEARING_GAP = 0.015;
const LEAST_UPWARD = 0.3;
// A point lies in a container if this many of the six directions along the container's axes are closed.
const CLOSED_DIRECTIONS = 5;
// A ray has hit once it is this share of the container's radius from the surface.
const HIT_SHARE = 0.01;
const MAX_RAY_STEPS = 24;
// Bounds the work of one frame.
const MAX_CONTENTS = 256;

const nearby = new ContactList();
const below = new ContactList();
const jointed = new JointedParts();
const motion = createMotion();
const containerPose = createPose();
const down = createVec3();
const point = createVec3();

/** Marches a ray through the solid's distance field. */
function isClosed(solid: Solid, from: Vec3, axis: number, sign: number): boolean {
  vec3.copy(point, from);
  for (let i = 0; i < MAX_RAY_STEPS && sign * point[axis] < solid.radius; i++) {
    const distance = solid.distance(point);
    if (distance < HIT_SHARE * solid.radius) return true;
    point[axis] += sign * distance;
  }
  return false;
}

/** This finds what is in mid-bounce or weightless, and so rests on nothing. */
function liesIn({ context: { physics }, body, solid }: SweptBody, other: Body): boolean {
  physics.getPose(containerPose, body);
  const center = toLocal(motion.center, containerPose, readMotion(motion, physics, other).center);
  let closed = 0;
  for (let axis = 0; axis < 3; axis++) {
    closed += Number(isClosed(solid, center, axis, 1)) + Number(isClosed(solid, center, axis, -1));
  }
  return closed >= CLOSED_DIRECTIONS;
}

/** Whether scenery outside the assembly bears some of a body, as it does a plank that leans on a held box. */
function standsOnScenery(context: PhysicsContext, body: Body, assembly: Set<Body>): boolean {
  const { contacts, count } = findNeighbours(below, context.physics, body, RESTING_DEPTH);
  return contacts
    .slice(0, count)
    .some(
      ({ other, normal }) => !assembly.has(other) && context.isScenery(other) && -vec3.dot(normal, down) > LEAST_UPWARD,
    );
}

/** The loose bodies that lie in or on a body or its jointed `parts`, with whatever lies on those or is jointed to them. */
export function findContents(container: SweptBody, parts: readonly Body[] = []): Body[] {
  const { context, solid } = container;
  const { physics } = context;
  const assembly = new Set([container.body, ...parts]);
  const ownCount = assembly.size;
  const isLoose = (other: Body | undefined): boolean =>
    !assembly.has(other) &&
    !context.isScenery(other) &&
    !context.isDriven(other) &&
    !context.palms.has(other) &&
    !context.exclusions.isExcluded(other) &&
    !container.passesThrough(other);
  physics.getGravity(down);
  vec3.normalize(down, down);

  // The set grows while it is walked, so that stacks are followed upward.
  for (const bearer of assembly) {
    if (assembly.size > MAX_CONTENTS) break;
    const isContainer = bearer === container.body;
    if (isContainer) findNeighbours(nearby, physics, bearer, Math.max(BEARING_GAP, solid.radius), solid.radius);
    else findNeighbours(nearby, physics, bearer, BEARING_GAP);
    for (let i = 0; i < nearby.count; i++) {
      const { other, distance, normal } = nearby.contacts[i];
      if (distance < -BEARING_GAP || !isLoose(other)) continue;
      const borne = distance < BEARING_GAP && vec3.dot(normal, down) > LEAST_UPWARD;
      if (!borne && !(isContainer && liesIn(container, other))) continue;
      if (jointed.find(context, other).anchored || standsOnScenery(context, other, assembly)) continue;
      for (const body of [other, ...jointed.bodies]) assembly.add(body);
    }
  }
  return [...assembly].slice(ownCount);
}
