import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { Physics } from '../port.js';
import type { StepClock } from './clock.js';
import { type Body, createMotion, createTwist, readMotion, scaleTwist, type Twist } from './motion.js';

interface VelocityOverride {
  /** What was added to the velocity. */
  readonly change: Twist;
  /** Where the step should leave the centre of mass, and at what speed. */
  readonly center: Vec3;
  readonly speed: number;
}

// A body that ends up this many metres from where it should, more than a collision explains, was moved by the app.
const MOVED_DISTANCE = 0.15;
// In m/s, and more than gravity adds in a step.
const SPEED_TOLERANCE = 0.3;

const motion = createMotion();

/** Changes to bodies' velocities that last for one step only. */
export class VelocityOverrides {
  readonly #overrides = new Map<Body, VelocityOverride>();

  constructor(
    private readonly physics: Physics<Body>,
    private readonly clock: StepClock,
  ) {}

  /** Adds `change` to the velocity of a body that has no override yet. */
  begin(body: Body, change: Twist): void {
    const { linear, angular, center } = readMotion(motion, this.physics, body);
    vec3.add(linear, linear, change.linear);
    vec3.add(angular, angular, change.angular);
    this.physics.setVelocity(body, linear, angular);
    const override = { change: createTwist(), center: createVec3(), speed: vec3.length(linear) };
    scaleTwist(override.change, change, 1);
    vec3.scaleAndAdd(override.center, center, linear, this.clock.step);
    this.#overrides.set(body, override);
  }

  /** What has been added to a body's velocity, if anything. */
  changeOf(body: Body): Twist | undefined {
    return this.#overrides.get(body)?.change;
  }

  /** Takes the change out again, unless the app has since moved the body, stopped it dead or sped it up. */
  end(body: Body): void {
    const override = this.#overrides.get(body);
    if (!override) return;
    this.#overrides.delete(body);
    if (!this.physics.exists(body)) return;
    const { linear, angular, center } = readMotion(motion, this.physics, body);
    const speed = vec3.length(linear);
    const moved = vec3.distance(center, override.center) > MOVED_DISTANCE;
    const stopped = speed === 0 && override.speed > SPEED_TOLERANCE;
    if (moved || stopped || speed > override.speed + SPEED_TOLERANCE) return;
    vec3.subtract(linear, linear, override.change.linear);
    vec3.subtract(angular, angular, override.change.angular);
    this.physics.setVelocity(body, linear, angular);
  }

  endAll(): void {
    if (this.#overrides.size) for (const body of this.#overrides.keys()) this.end(body);
  }
}
