import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createPose, type Pose, ZERO } from '../../math/pose.js';
import type { PhysicsContext } from '../world/context.js';
import { applyTwist, type Body, createTwist, type Motion } from '../world/motion.js';

// A body that is farther from where a step began than its speed explains, by this many metres, was moved by the app.
const TELEPORT_SLACK = 0.1;

// A body that has not been drawn for this many steps is taken to be out of sight.
const WANTED_STEPS = 30;

const velocity = createTwist();

/** Where a body was as its latest step began, so that it can be drawn between steps. */
export class StepHistory {
  readonly pose = createPose();
  /** The number of that step. Undefined until the first one, and after a teleport. */
  step: number | undefined;
  speed = 0;
  /** Whether `pose` and `speed` were read for that step. */
  #recorded = false;
  #wantedInStep = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly context: PhysicsContext,
    private readonly body: Body,
  ) {}

  /** Whether the body has lately been drawn between two steps. */
  get wanted(): boolean {
    return this.context.clock.steps - this.#wantedInStep < WANTED_STEPS;
  }

  hasPoseOf(step: number): boolean {
    return this.#recorded && this.step === step;
  }

  record({ pose, linear }: Motion): void {
    copyPose(this.pose, pose);
    this.step = this.context.clock.steps;
    this.speed = vec3.length(linear);
    this.#recorded = true;
  }

  /** Notes the step without reading the body. Should it be drawn after all, its velocity says where it came from. */
  skip(): void {
    this.step = this.context.clock.steps;
    this.#recorded = false;
  }

  clear(): void {
    this.step = undefined;
  }

  /** The body's pose, as far through its latest step as the frame is. This only reads the body. */
  interpolate(out: Pose): Pose {
    const { physics, clock } = this.context;
    physics.getPose(out, this.body);
    if (this.step !== clock.steps || clock.phase === 1) return out;
    physics.getVelocity(velocity.linear, velocity.angular, this.body);
    this.#wantedInStep = clock.steps;
    if (!this.#recorded) return applyTwist(out, out, velocity, ZERO, (clock.phase - 1) * clock.step);
    const plausible = (this.speed + vec3.length(velocity.linear)) * clock.step + TELEPORT_SLACK;
    if (vec3.distance(this.pose.position, out.position) > plausible) return out;
    return blendPoses(out, this.pose, out, clock.phase);
  }
}
