import { vec3 } from 'gl-matrix';
import { createVec3, type Pose, type Vec3, ZERO } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import type { Solid } from '../shape/shape.js';
import { createSolid } from '../shape/solid.js';
import { StepClock } from './clock.js';
import type { Drive } from './drive.js';
import type { Loan } from './loans.js';
import type { Contact, Physics } from './port.js';
import type { Obstacles } from './slide.js';

/** A body of some engine. Only the port looks inside it. */
export type Body = unknown;

/** What the holds, palms and flights of one world share. */
export interface Space {
  readonly physics: Physics<Body>;
  readonly clock: StepClock;
  readonly drives: Drive[];
  /** Everything but palms. */
  readonly solids: Obstacles;
  /** Whatever nothing can push. */
  readonly scenery: Obstacles;
  readonly loans: Loan[];
  readonly palms: Set<Body>;
  palmsMade: number;
  /** A body is listed once for each time it was excluded. */
  readonly excluded: Body[];
  /** Pairs that pass through each other. */
  readonly separations: { rigid: Rigid; excluded: Body; undo: () => void }[];
}

export function createSpace(physics: Physics<Body>): Space {
  const palms = new Set<Body>();
  return {
    physics,
    clock: new StepClock(),
    drives: [],
    solids: { stops: (other) => !palms.has(other) },
    scenery: { stops: (other) => other === undefined || !physics.isDynamic(other) },
    loans: [],
    palms,
    palmsMade: 0,
    excluded: [],
    separations: [],
  };
}

export function findDrive({ drives }: Space, body: Body): Drive | undefined {
  for (let i = 0; i < drives.length; i++) if (drives[i].rigid.body === body) return drives[i];
  return undefined;
}

/** Surfaces this near count as touching: every engine has a contact for them. */
export const TOUCH = 0.001;

function thinnest(solid: Solid): number {
  if (solid.shape.type !== 'compound') return -solid.distance(solid.center);
  return Math.min(...solid.shape.parts.map((part) => thinnest(createSolid(part.shape))));
}

/** The result of the latest `probe`: the first `count` of `contacts`. */
export const found = { count: 0, contacts: [] as Contact<Body>[] };

function keep(contact: Contact<Body>): void {
  found.contacts[found.count] ??= { other: undefined, distance: 0.5, point: createVec3(), normal: createVec3() };
  const kept = found.contacts[found.count];
  kept.other = contact.other;
  kept.distance = contact.distance;
  vec3.copy(kept.point, contact.point);
  vec3.copy(kept.normal, contact.normal);
  // Engines give no direction, or no numbers at all, for some exact overlaps.
  if (vec3.squaredLength(kept.normal) > 0.5 && Number.isFinite(kept.distance + kept.point[0])) found.count++;
}

/** A body, with the measures that sweeping it through its world needs. */
export class Rigid {
  readonly solid: Solid;
  /** In the body's own frame. */
  readonly centerOfMass: Vec3 = createVec3();
  #thin = 0;

  constructor(
    readonly space: Space,
    readonly body: Body,
  ) {
    this.solid = createSolid(space.physics.getShape(body));
    space.physics.getCenterOfMass(this.centerOfMass, body);
  }

  get alive(): boolean {
    return this.space.physics.exists(this.body);
  }

  /** How far it can sink into something and still be pushed out the way it came. */
  get stride(): number {
    this.#thin ||= clamp(thinnest(this.solid), 0.004, 0.05);
    return this.#thin;
  }

  /** The most that a turn of one radian about the centre of mass moves its outline. */
  get lever(): number {
    return vec3.length(this.centerOfMass) + (this.solid.shape.type === 'sphere' ? 0 : this.solid.radius);
  }

  /** Moves it there at once, at rest. */
  put(pose: Pose): void {
    this.space.physics.setPose(this.body, pose);
    this.space.physics.setVelocity(this.body, ZERO, ZERO);
  }

  /** Fills `found` with what would be within `range` of it at `pose`. */
  probe(pose: Pose, range: number): number {
    found.count = 0;
    this.space.physics.findContacts(this.body, pose, this.solid.radius, range, keep);
    return found.count;
  }
}
