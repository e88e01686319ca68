import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { ContactList } from '../sweep/contact-list.js';
import type { PhysicsContext } from '../world/context.js';
import { pushToSpeed } from '../world/impulse.js';
import type { Body } from '../world/motion.js';
import { LIGHT_MASS } from './surfaces.js';

// In newtons: the most that a fingertip pushes with.
const FINGER_FORCE = 8;
// The share of an overlap that is pushed out in each frame.
const RECOVERY = 0.3;

const touched = createVec3();
const inward = createVec3();

/** The free, light bodies that an empty hand moves by touching them. */
export class LooseBodies {
  readonly #found = new ContactList();

  constructor(private readonly context: PhysicsContext) {}

  /** Lists those within `range` of a point, which moves with a frame of this velocity. The list is reused. */
  near(point: Vec3, range: number, frameVelocity: Vec3): ContactList {
    const { physics, clock } = this.context;
    this.#found.count = 0;
    vec3.scaleAndAdd(touched, point, frameVelocity, -clock.behind * clock.speedFactor);
    physics.findSurfaces?.(touched, range, this.#found.add, this.#isLoose);
    return this.#found;
  }

  /** Pushes a body ahead of a fingertip, which has sunk `depth` into it at `point` and moves at `velocity`. */
  nudge(body: Body, point: Vec3, normal: Vec3, depth: number, velocity: Vec3): void {
    const { physics, clock, woken } = this.context;
    vec3.negate(inward, normal);
    const recovery = (depth > 0 ? RECOVERY * depth : depth) / clock.frameSeconds;
    const speed = (vec3.dot(velocity, inward) + recovery) * clock.speedFactor;
    pushToSpeed(physics, body, point, inward, speed, FINGER_FORCE * clock.frameSeconds);
    woken.add(body);
  }

  readonly #isLoose = (body: Body | undefined): boolean => {
    const { context } = this;
    if (context.isScenery(body) || context.palms.has(body) || context.isDriven(body)) return false;
    return !context.exclusions.isExcluded(body) && context.physics.getMass(body) <= LIGHT_MASS;
  };
}
