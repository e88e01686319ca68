import { vec3 } from 'gl-matrix';
import { createPose, type Vec3 } from '../../math/pose.js';
import { ContactList } from '../sweep/contact-list.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { type Body, createMotion, readMotion, velocityAt } from '../world/motion.js';
import { areWithin, findNeighbours, RESTING_DEPTH } from '../world/neighbours.js';
import { findContents } from './contents.js';
import { JointedParts } from './joints.js';

/** A hand that takes a body within this many metres of a pinned one may be taking its carrier. */
export const TOUCHING_CARRIER = 0.02;
// A carrier that shows itself by its motion is looked for this many metres around.
const SEARCH_RANGE = 0.1;
// In m/s: a smaller change in one step, or a slower neighbour, shows nothing.
const LEAST_SPEED = 0.03;
// A body that moves this soon after it was pinned is sliding into its socket.
const ARRIVAL_SECONDS = 0.15;
// A body is no carrier once its distance from the pinned one has changed by this many metres.
const PARTED_DISTANCE = 0.15;

const jointed = new JointedParts();
const nearby = new ContactList();
const neighbour = createMotion();
const pose = createPose();

/**
 * Guesses what a pinned body rides on, for an app that only sets its socket's pose. A carrier overlaps the body, or
 * has already made the change of speed that the socket now makes. Touching is enough for a neighbour that is in a hand,
 * that is the player's own body, or that the body is sliding onto. What lies in the body is never its carrier. A wrong
 * guess merely lets the two pass through each other until they part.
 */
export class CarrierFinder {
  /** Each guessed carrier, and how far from the body it was then. */
  readonly #carriers = new Map<Body, number>();
  readonly #pinnedAt: number;

  constructor(private readonly swept: SweptBody) {
    this.#pinnedAt = swept.context.clock.time;
  }

  get hasCarrier(): boolean {
    return this.#carriers.size > 0;
  }

  /** For a body that touches the pinned one, and that a hand is about to take. */
  considerHeld(other: Body): void {
    if (!findContents(this.swept).includes(other)) this.#add(other);
  }

  /** For a body that has just been put in its place, or whose velocity has just changed. */
  search(before: Vec3, now: Vec3): void {
    const { body, context, solid } = this.swept;
    const { contacts, count } = findNeighbours(nearby, context.physics, body, SEARCH_RANGE, solid.radius);
    const accelerates = !vec3.exactEquals(before, now);
    const travel = accelerates ? vec3.distance(now, context.rigVelocity) * context.clock.step : 0;
    const arriving = accelerates && context.clock.time - this.#pinnedAt < ARRIVAL_SECONDS;
    const ownParts = [...jointed.find(context, body).bodies];
    const candidates: Body[] = [];
    for (let i = 0; i < count; i++) {
      const { other, distance, point } = contacts[i];
      if (this.#carriers.has(other) || context.isScenery(other) || context.palms.has(other)) continue;
      if (this.swept.passesThrough(other)) continue;
      // What is jointed to the pinned body follows it, and so is no carrier.
      if (ownParts.includes(other)) continue;
      const held = context.isDriven(other);
      const velocity = velocityAt(neighbour.linear, readMotion(neighbour, context.physics, other), point);
      const moving = Math.min(vec3.length(velocity), vec3.distance(velocity, context.rigVelocity)) > LEAST_SPEED;
      const leads = vec3.distance(velocity, now) < vec3.distance(velocity, before);
      const suspect = held || arriving || context.exclusions.isExcluded(other);
      const touches = distance < (suspect ? TOUCHING_CARRIER + travel : -RESTING_DEPTH);
      if (touches || (leads && (held || moving))) candidates.push(other);
    }
    const contents = candidates.length ? findContents(this.swept) : candidates;
    for (const other of candidates) if (!contents.includes(other)) this.#add(other);
  }

  /** For each step in which the pinned body goes from one velocity to another. */
  update(before: Vec3, now: Vec3): void {
    if (this.hasCarrier) this.#carriers.forEach(this.#forgetIfParted);
    else if (vec3.distance(before, now) > LEAST_SPEED) this.search(before, now);
  }

  clear(): void {
    for (const carrier of this.#carriers.keys()) this.#forget(carrier);
  }

  #add(carrier: Body): void {
    const { body, context, solid } = this.swept;
    for (const part of [carrier, ...jointed.find(context, carrier).bodies]) {
      this.#carriers.set(part, this.#distanceTo(part));
      context.attachments.attach(body, solid.radius, part);
    }
  }

  #forget(carrier: Body): void {
    this.#carriers.delete(carrier);
    this.swept.context.attachments.detach(this.swept.body, carrier);
  }

  readonly #forgetIfParted = (distance: number, carrier: Body): void => {
    const { body, context, solid } = this.swept;
    if (!context.physics.exists(carrier)) this.#forget(carrier);
    else if (Math.abs(this.#distanceTo(carrier) - distance) < PARTED_DISTANCE) return;
    else if (!areWithin(context.physics, body, carrier, 0, solid.radius)) this.#forget(carrier);
  };

  #distanceTo(other: Body): number {
    const { physics } = this.swept.context;
    physics.getPose(pose, this.swept.body);
    physics.getPose(neighbour.pose, other);
    return vec3.distance(pose.position, neighbour.pose.position);
  }
}
