import { vec3 } from 'gl-matrix';
import { createPose, createVec3, type Pose } from '../../math/pose.js';
import type { Contact } from '../port.js';
import { ContactList, TOUCH_DISTANCE } from '../sweep/contact-list.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { type Body, createMotion, readMotion, velocityAt } from '../world/motion.js';
import { findNeighbours, RESTING_DEPTH } from '../world/neighbours.js';
import { drift } from '../world/reference-frame.js';

// In m/s. A loose thing that has been pressed into, and moves off more slowly than this, is wedged against something.
const YIELDING_SPEED = 0.05;
// In m/s. A mount that seems to go faster has been put somewhere else.
const FASTEST = 150;

const nearby = /* @__PURE__ */ new ContactList();
const other = /* @__PURE__ */ createMotion();
const atBodiesTime = /* @__PURE__ */ createPose();

const partOf = (contact: Contact<Body>): unknown => contact.collider ?? contact.other;

/** Measures the room around a mounted body, which is kinematic, so that no engine would ever stop it. */
export class Clearance {
  /** The colliders that it is built into, and the loose bodies that cannot give way, as of `#surveyedAt`. */
  readonly #housing: unknown[] = [];
  readonly #wedged: Body[] = [];
  #surveyedAt = Number.NaN;
  /** Where its mount was then, and how fast that had been moving. */
  readonly #origin = createVec3();
  readonly #velocity = createVec3();

  constructor(private readonly swept: SweptBody) {}

  /** `home` is the pose in which it was added, as its mount has carried that along. */
  at(pose: Pose, range: number, home: Pose): number {
    const { swept } = this;
    const { context } = swept;
    if (!swept.alive) return range;
    if (this.#surveyedAt !== context.clock.time) this.#survey(home);
    const { contacts, count } = this.#findContacts(pose, range);
    let least = range;
    for (let i = 0; i < count; i++) {
      const contact = contacts[i];
      const solid = context.isScenery(contact.other) || this.#wedged.includes(contact.other);
      if (!solid || swept.passesThrough(contact.other) || this.#housing.includes(partOf(contact))) continue;
      least = Math.min(least, contact.distance);
    }
    return least;
  }

  /** Whatever travels with the mount is still where it was at the latest step. */
  #findContacts(pose: Pose, range: number): ContactList {
    const { swept } = this;
    return swept.findContacts(nearby, drift(atBodiesTime, pose, this.#velocity, -swept.context.clock.behind), range);
  }

  #survey(home: Pose): void {
    const { body, context, solid } = this.swept;
    const { contacts } = nearby;
    const velocity = vec3.subtract(this.#velocity, home.position, this.#origin);
    vec3.scale(velocity, velocity, 1 / (context.clock.time - this.#surveyedAt));
    if (!(vec3.length(velocity) < FASTEST)) vec3.zero(velocity);
    vec3.copy(this.#origin, home.position);
    this.#surveyedAt = context.clock.time;
    this.#housing.length = this.#wedged.length = 0;
    for (let i = this.#findContacts(home, TOUCH_DISTANCE).count; i--; ) {
      // Havok also lists what is a centimetre or two farther off than it was asked.
      const touches = contacts[i].distance <= TOUCH_DISTANCE;
      if (touches && context.isScenery(contacts[i].other)) this.#housing.push(partOf(contacts[i]));
    }
    for (let i = findNeighbours(nearby, context.physics, body, 0, solid.radius).count; i--; ) {
      const { other: loose, distance, point, normal } = contacts[i];
      if (distance > -RESTING_DEPTH || context.isScenery(loose) || context.palms.has(loose)) continue;
      const leaving = velocityAt(other.linear, readMotion(other, context.physics, loose), point);
      if (-vec3.dot(vec3.subtract(leaving, leaving, velocity), normal) < YIELDING_SPEED) this.#wedged.push(loose);
    }
  }
}
