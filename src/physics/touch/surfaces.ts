import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3, ZERO } from '../../math/pose.js';
import type { Contact } from '../port.js';
import type { PhysicsContext } from '../world/context.js';
import { type Body, createMotion, type Motion, readMotion, velocityAt } from '../world/motion.js';
import { movesWith } from '../world/reference-frame.js';

/** The surface that is nearest to a point. */
export interface Surface {
  /** At the latest frame's time, when an approaching body will have come nearer. Negative inside. */
  distance: number;
  /** The unit direction away from it. */
  readonly normal: Vec3;
  /** The distance to the nearest surface as the engine has it now, or the range if there is none. */
  room: number;
  /** Whether nothing can push it. */
  isScenery: boolean;
}

interface Neighbour {
  body: Body | undefined;
  stopsHands: boolean;
  isScenery: boolean;
  readonly motion: Motion;
}

/** In kilograms. Fingers push a body up to this mass aside, and stop at a heavier one. */
export const LIGHT_MASS = 1;
// A hand has to close round a grabbable, so it stops only at one that is heavier than this.
const HEAVY_GRABBABLE_MASS = 10;
// In m/s: how fast a body may approach and still be seen in time.
const APPROACH_SPEED = 3;
// A rig that is slower than this many m/s counts as standing still.
const LEAST_RIG_SPEED = 0.02;

const query = createVec3();
const end = createVec3();
const velocity = createVec3();

export const createSurface = (): Surface => ({ distance: 0, normal: createVec3(), room: 0, isScenery: true });

export const isTravelling = (rigVelocity: Vec3): boolean => vec3.length(rigVelocity) > LEAST_RIG_SPEED;

/** Distances from points to whatever stops a drawn hand. */
export class Surfaces {
  readonly #neighbours: Neighbour[] = [];
  #known = 0;
  readonly #rigVelocity = createVec3();
  #inRig = false;
  #nearest = createSurface();

  constructor(
    private readonly context: PhysicsContext,
    private readonly isGrabbable: (body: Body) => boolean,
  ) {}

  get stepped(): boolean {
    return this.context.clock.steps > 0;
  }

  /**
   * Begins a round of queries. Under a moving rig they see either the bodies that travel with it (`inRig`) or those
   * that stay behind, since a hand's way past the one kind is not its way past the other.
   */
  select(rigVelocity: Vec3, inRig: boolean): void {
    vec3.scale(this.#rigVelocity, isTravelling(rigVelocity) ? rigVelocity : ZERO, this.context.clock.speedFactor);
    this.#inRig = inRig;
    this.#known = 0;
  }

  /** Says whether there is one within `range`. */
  findNearest(out: Surface, point: Vec3, range: number): boolean {
    const { physics, clock } = this.context;
    this.#nearest = out;
    out.distance = out.room = range;
    physics.findSurfaces?.(
      this.#toBodiesTime(query, point),
      range + APPROACH_SPEED * clock.behind,
      this.#visit,
      this.#isSelected,
    );
    return out.distance < range;
  }

  /** Whether a selected surface lies between two points. */
  isCrossed(from: Vec3, to: Vec3): boolean {
    return this.context.physics.hitsBetween(
      this.#toBodiesTime(query, from),
      this.#toBodiesTime(end, to),
      this.#isSelected,
    );
  }

  /** The same for any surface, selected or not. */
  liesBetween(from: Vec3, to: Vec3): boolean {
    return this.context.physics.hitsBetween(from, to, this.#stopsHands);
  }

  #toBodiesTime(out: Vec3, point: Vec3): Vec3 {
    return vec3.scaleAndAdd(out, point, this.#rigVelocity, this.#inRig ? -this.context.clock.behind : 0) as Vec3;
  }

  readonly #stopsHands = (body: Body | undefined): boolean => this.#neighbourOf(body).stopsHands;

  readonly #isSelected = (body: Body | undefined): boolean => {
    const { stopsHands, motion } = this.#neighbourOf(body);
    return stopsHands && movesWith(velocityAt(velocity, motion, query), this.#rigVelocity) === this.#inRig;
  };

  readonly #visit = ({ other, distance, normal }: Contact<Body>): void => {
    const { motion, isScenery } = this.#neighbourOf(other);
    const nearest = this.#nearest;
    velocityAt(velocity, motion, query);
    if (this.#inRig) vec3.subtract(velocity, velocity, this.#rigVelocity);
    const expected = distance - Math.max(0, vec3.dot(velocity, normal)) * this.context.clock.behind;
    if (distance < nearest.room) nearest.room = distance;
    if (!(expected < nearest.distance)) return;
    nearest.distance = expected;
    nearest.isScenery = isScenery;
    vec3.copy(nearest.normal, normal);
  };

  /** Each body is read once in a round. */
  #neighbourOf(body: Body | undefined): Neighbour {
    const neighbours = this.#neighbours;
    for (let i = 0; i < this.#known; i++) if (neighbours[i].body === body) return neighbours[i];
    neighbours[this.#known] ??= { body, stopsHands: true, isScenery: true, motion: createMotion() };
    const neighbour = neighbours[this.#known++];
    neighbour.body = body;
    neighbour.isScenery = this.context.isScenery(body);
    neighbour.stopsHands = body === undefined || this.#isFirm(body, neighbour.isScenery);
    vec3.zero(neighbour.motion.linear);
    vec3.zero(neighbour.motion.angular);
    if (body !== undefined && neighbour.stopsHands) readMotion(neighbour.motion, this.context.physics, body);
    return neighbour;
  }

  #isFirm(body: Body, isScenery: boolean): boolean {
    const { context } = this;
    const { physics, palms, pins, exclusions } = context;
    if (palms.has(body) || pins.has(body) || exclusions.isExcluded(body) || context.isDriven(body)) return false;
    return isScenery || physics.getMass(body) > (this.isGrabbable(body) ? HEAVY_GRABBABLE_MASS : LIGHT_MASS);
  }
}
