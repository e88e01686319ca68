import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { MAX_APPROACH_SPEED } from '../sweep/sweep.js';
import type { PhysicsContext } from '../world/context.js';
import { type Body, createMotion, readMotion, travelOf } from '../world/motion.js';
import type { Flight } from './flight.js';

// A body with a smaller radius than this many metres is no wall or floor.
const LEAST_RADIUS = 0.25;
// A wall that moves less than this many metres in a step is as good as still.
const LEAST_TRAVEL = 0.002;
// A kinematic body that has been teleported shows a huge velocity for one step, which it does not go on with. So only a
// wall whose velocity has changed by less than this many m/s since the last step is steady.
const STEADY_CHANGE = 3;

const motion = createMotion();
const change = createVec3();
const fall = createVec3();
const ignore = (): void => {};

/**
 * The large moving bodies that the app has not added, such as a vehicle or a lift. Next to one, a body's own speed does
 * not say whether it could tunnel, and the engine's continuous collision detection takes the wall to be still.
 */
export class MovingWalls {
  readonly #latest = new Map<Body, { velocity: Vec3; step: number }>();
  readonly #near = new Set<Flight>();

  constructor(
    private readonly context: PhysicsContext,
    private readonly flightOf: (body: Body) => Flight | undefined,
  ) {}

  /** Sweeps what is near each wall among the first `count` of `bodies`, which are awake. */
  beforeStep(bodies: readonly Body[], count: number): void {
    const { physics, clock } = this.context;
    for (let i = 0; i < count && physics.getRadius; i++) {
      const body = bodies[i];
      const radius = physics.exists(body) ? physics.getRadius(body) : 0;
      if (radius < LEAST_RADIUS || this.context.isDriven(body)) continue;
      const speed = travelOf(readMotion(motion, physics, body), radius);
      if (speed * clock.step > LEAST_TRAVEL) this.#sweepNear(body, radius, speed);
    }
    if (!this.#latest.size) return;
    for (const [body, { step }] of this.#latest) if (step !== clock.steps) this.#latest.delete(body);
  }

  /** Sets `change` to what its velocity has gained since the last step, or to NaN if it was not moving then. */
  #readChange(body: Body): void {
    const latest = this.#latest.get(body) ?? { velocity: [NaN, NaN, NaN], step: 0 };
    vec3.subtract(change, motion.linear, latest.velocity);
    vec3.copy(latest.velocity, motion.linear);
    latest.step = this.context.clock.steps;
    this.#latest.set(body, latest);
  }

  #sweepNear(body: Body, radius: number, speed: number): void {
    const { physics, clock } = this.context;
    this.#readChange(body);
    // What falls beside a falling crate does not ride on it, and is about to hit the floor.
    physics.getGravity(fall);
    vec3.scale(fall, fall, clock.step);
    if (vec3.distance(change, fall) < vec3.length(fall) / 2) return;
    const range = (speed + 2 * MAX_APPROACH_SPEED) * clock.step;
    physics.findContacts(body, motion.pose, radius, range, ignore, this.#noteNear);
    if (!this.#near.size) return;
    const steady = vec3.length(change) < STEADY_CHANGE;
    for (const flight of this.#near) flight.sweepAgainstWalls(motion, steady);
    this.#near.clear();
  }

  /** Only the list of candidates is wanted, so none counts for a contact. */
  readonly #noteNear = (other: Body | undefined): boolean => {
    const flight = this.flightOf(other);
    if (flight) this.#near.add(flight);
    return false;
  };
}
