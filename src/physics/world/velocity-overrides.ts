import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { Physics } from '../port.js';
import type { StepClock } from './clock.js';
import { type Body, createMotion, createTwist, readMotion, scaleTwist, type Twist } from './motion.js';

interface VelocityOverride {
  /** What was added to the velocity. */
  readonly change: Twist;
  /** Where the step should leave the centre of mass, and at what velocity. */
  readonly center: Vec3;
  readonly velocity: Vec3;
  /** The body that it is about to touch, and that one's velocity. */
  readonly other: Body | undefined;
  readonly reference: Vec3;
}

// A body that ends up this many metres from where it should, more than a collision explains, was moved by the app.
const MOVED_DISTANCE = 0.15;
// In m/s, beyond what gravity adds in a step.
const SPEED_TOLERANCE = 0.2;

const motion = createMotion();
const gravity = createVec3();

/** Changes to bodies' velocities that last for one step only. */
export class VelocityOverrides {
  readonly #overrides = new Map<Body, VelocityOverride>();
  readonly #arrived = new Set<Body>();

  constructor(
    private readonly physics: Physics<Body>,
    private readonly clock: StepClock,
  ) {}

  /** Adds `change` to the velocity of a body that has no override yet, and nears `other`, which moves at `reference`. */
  begin(body: Body, change: Twist, other: Body | undefined, reference: Vec3): void {
    const { linear, angular, center } = readMotion(motion, this.physics, body);
    vec3.add(linear, linear, change.linear);
    vec3.add(angular, angular, change.angular);
    this.physics.setVelocity(body, linear, angular);
    const override: VelocityOverride = {
      change: createTwist(),
      center: createVec3(),
      velocity: [...linear],
      other,
      reference: [...reference],
    };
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
    this.physics.getGravity(gravity, body);
    const tolerance = SPEED_TOLERANCE + vec3.length(gravity) * this.clock.step;
    const { velocity, reference } = override;
    const moved = vec3.distance(center, override.center) > MOVED_DISTANCE;
    const stopped = vec3.length(linear) === 0 && vec3.length(velocity) > tolerance;
    const spedUp = vec3.distance(linear, reference) > vec3.distance(velocity, reference) + tolerance;
    if (moved || stopped || spedUp) return;
    vec3.subtract(linear, linear, override.change.linear);
    vec3.subtract(angular, angular, override.change.angular);
    this.physics.setVelocity(body, linear, angular);
  }

  /** Whether an override in the last step brought this body up against another, or another up against it. */
  hasArrived(body: Body): boolean {
    return this.#arrived.has(body);
  }

  /** Before each step. */
  endAll(): void {
    if (this.#arrived.size) this.#arrived.clear();
    if (!this.#overrides.size) return;
    for (const [body, { other }] of this.#overrides) {
      this.#arrived.add(body).add(other);
      this.end(body);
    }
  }
}
