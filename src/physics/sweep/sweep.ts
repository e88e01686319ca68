import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, type Vec3, ZERO } from '../../math/pose.js';
import type { Contact } from '../port.js';
import {
  applyTwist,
  type Body,
  createMotion,
  createTwist,
  readMotion,
  scaleTwist,
  travelOf,
  twistBetween,
  velocityAt,
} from '../world/motion.js';
import { drift, movesWith } from '../world/reference-frame.js';
import { ContactList, TOUCH_DISTANCE } from './contact-list.js';
import { ContactPlanes } from './contact-planes.js';
import { addRigidPartContacts, PART_INNER_RADIUS, reachOfRigidParts } from './rigid-parts.js';
import type { SweptBody } from './swept-body.js';

// The sweep is a collide-and-slide for a whole pose, by conservative advancement. Engines cast shapes only along
// straight lines, so it is built on distance queries instead. Each iteration finds the contacts around the current
// pose, turns the near ones into planes, and bends the remaining move and turn as little as will keep to those planes.
// It then advances by the clearance to the nearest obstacle, or by the body's inner radius if that is more. Neither is
// enough to cross a surface, and the next iteration pushes out whatever has sunk in. The result is the last pose that
// was no deeper in anything than the start.
//
// A sweep treats obstacles as standing still, so under a moving rig it makes two passes. The first is in the rig's frame,
// against the obstacles that travel with the player. The second is in the world's frame, against the others.

/** Says which neighbours a sweep has to go round. */
export type ObstacleFilter = (other: Body | undefined) => boolean;

// The gap left to a surface, which is near enough for engines to report a contact. Any overlap would make the
// direction out of a mesh unreliable.
const SKIN = 0.0003;
// A remaining move shorter than this many metres ends the sweep.
const CONVERGED = 0.0001;
// A sweep that needs more stops short, which is safe.
const MAX_ITERATIONS = 40;
// In inner radii: contacts this near become planes, and an advance stops this short of the nearest contact.
const PLANE_RANGE = 1.5;
const ADVANCE_MARGIN = 0.25;
// In the player's metres a radian. A long body gets a higher cost, or it would buckle when pushed end on.
const LEAST_TURN_COST = 0.25;
/** How fast, in m/s, a neighbour may approach and still be seen in time. */
export const MAX_APPROACH_SPEED = 12;

const current = createPose();
const lastClear = createPose();
const remaining = createTwist();
const neighbour = createMotion();
const velocity = createVec3();
const nearby = new ContactList();
const travellingPlanes = new ContactPlanes();

/** Moves one body's pose through the world without entering obstacles. */
export class Sweep {
  /** The surfaces that the latest run ended near. Those with a `reaction` were in its way. */
  readonly planes = new ContactPlanes();
  /** How many seconds later than the start the goal is. Approaching obstacles count as being where they will be then. */
  lookahead = 0;
  /** Limits that to some obstacles. */
  isAnticipated: ObstacleFilter | undefined;
  /** The velocity of the frame, the rig's or the world's, whose obstacles last stopped the body. */
  obstacleVelocity: Vec3 = ZERO;
  /** Which obstacles the running pass is for. */
  #pass: 'all' | 'travelling' | 'standing' = 'all';

  constructor(
    private readonly swept: SweptBody,
    private readonly isObstacle: ObstacleFilter,
    /** Read on each run. */
    private readonly rigVelocity: Vec3 = ZERO,
  ) {}

  /**
   * Changes `goal` to the nearest pose that the body can reach from `from`, and says whether that differs. The body
   * turns about `pivot`, which is in its own frame.
   */
  run(goal: Pose, from: Pose, pivot: Vec3): boolean {
    const { planes, rigVelocity, lookahead } = this;
    this.obstacleVelocity = ZERO;
    this.#pass = 'all';
    if (vec3.length(rigVelocity) * lookahead < SKIN) return this.#advance(goal, from, pivot, planes);

    this.#pass = 'travelling';
    const stoppedInRig = this.#advance(drift(goal, goal, rigVelocity, -lookahead), from, pivot, travellingPlanes);
    this.#pass = 'standing';
    const stoppedInWorld = this.#advance(drift(goal, goal, rigVelocity, lookahead), from, pivot, planes);
    if (!stoppedInWorld) {
      planes.count = 0;
      this.obstacleVelocity = rigVelocity;
    }
    if (stoppedInRig) planes.append(travellingPlanes, vec3.scale(velocity, rigVelocity, lookahead) as Vec3);
    return stoppedInRig || stoppedInWorld;
  }

  #advance(goal: Pose, from: Pose, pivot: Vec3, planes: ContactPlanes): boolean {
    const { solid, canTurn, rigScale, rigidParts } = this.swept;
    const innerRadius = Math.min(this.swept.innerRadius, rigidParts.length ? PART_INNER_RADIUS : Infinity);
    const radius = Math.max(solid.radius, rigidParts.length && reachOfRigidParts(this.swept)) + vec3.length(pivot);
    const turnCost = canTurn ? Math.max(LEAST_TURN_COST * rigScale, radius / 2) : Number.POSITIVE_INFINITY;
    const margin = TOUCH_DISTANCE + MAX_APPROACH_SPEED * this.lookahead;
    let allowedDepth = Number.POSITIVE_INFINITY;
    planes.count = 0;
    copyPose(current, from);
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      const distance = travelOf(twistBetween(remaining, current, goal, pivot), radius);
      const clearance = this.#updatePlanes(planes, distance + margin);
      // A body that starts inside something may stay there, but go no deeper.
      if (-clearance <= allowedDepth) {
        allowedDepth = Math.max(TOUCH_DISTANCE, -clearance);
        copyPose(lastClear, current);
      }
      if (clearance >= distance && !planes.count) return false;
      planes.constrain(remaining, current, pivot, turnCost);
      const travel = travelOf(remaining, radius);
      if (travel < CONVERGED) break;
      const advance = Math.max(clearance - ADVANCE_MARGIN * innerRadius, innerRadius);
      scaleTwist(remaining, remaining, Math.min(1, advance / travel));
      // A part of the way there is only a part of the way out of anything that the last advance entered.
      if (clearance < 0) planes.constrain(remaining, current, pivot, turnCost);
      applyTwist(current, current, remaining, pivot, 1);
    }
    if (travelOf(twistBetween(remaining, lastClear, goal, pivot), radius) < 2 * CONVERGED) return false;
    copyPose(goal, lastClear);
    return true;
  }

  /** Adds a plane for each obstacle near the current pose. Returns the distance to the nearest, or `range`. */
  #updatePlanes(planes: ContactPlanes, range: number): number {
    const { swept, rigVelocity } = this;
    swept.findContacts(nearby, current, range, this.#counts);
    if (swept.rigidParts.length) addRigidPartContacts(nearby, swept, current, range, this.#counts);
    const { contacts, count } = nearby;
    const travelling = this.#pass === 'travelling';
    let clearance = range;
    planes.removeUntouched();
    for (let i = count; i--; ) {
      const contact = contacts[i];
      if (!this.#counts(contact.other)) continue;
      this.#readVelocity(velocity, contact);
      if (this.#pass !== 'all' && movesWith(velocity, rigVelocity) !== travelling) continue;
      const speed = vec3.dot(velocity, contact.normal);
      const approach = speed - (travelling ? vec3.dot(rigVelocity, contact.normal) : 0);
      if (approach > 0 && this.isAnticipated?.(contact.other) !== false) contact.distance -= approach * this.lookahead;
      contact.distance -= SKIN;
      clearance = Math.min(clearance, contact.distance);
      if (contact.distance < PLANE_RANGE * swept.innerRadius) planes.add(contact, current, speed);
    }
    return clearance;
  }

  readonly #counts: ObstacleFilter = (other) =>
    other !== this.swept.body && !this.swept.passesThrough(other) && this.isObstacle(other);

  #readVelocity(out: Vec3, { other, point }: Contact<Body>): void {
    if (other === undefined || !this.lookahead) vec3.zero(out);
    else velocityAt(out, readMotion(neighbour, this.swept.context.physics, other), point);
  }
}

/** A sweep that goes round everything but palms. */
export const createSolidSweep = (swept: SweptBody, rigVelocity?: Vec3): Sweep =>
  new Sweep(swept, (other) => !swept.context.palms.has(other), rigVelocity);
