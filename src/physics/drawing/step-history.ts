import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createPose, type Pose } from '../../math/pose.js';
import type { PhysicsContext } from '../world/context.js';
import { type Body, createTwist, type Motion } from '../world/motion.js';

// A body that is farther from where a step began than its speed explains, by this many metres, was moved by the app.
const TELEPORT_SLACK = 0.1;

const velocity = createTwist();

/** Where a body was as its latest step began, so that it can be drawn between steps. */
export class StepHistory {
  readonly pose = createPose();
  /** The number of that step. Undefined until the first one, and after a teleport. */
  step: number | undefined;
  #speed = 0;

  constructor(
    private readonly context: PhysicsContext,
    private readonly body: Body,
  ) {}

  record({ pose, linear }: Motion): void {
    copyPose(this.pose, pose);
    this.step = this.context.clock.steps;
    this.#speed = vec3.length(linear);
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
    const plausible = (this.#speed + vec3.length(velocity.linear)) * clock.step + TELEPORT_SLACK;
    if (vec3.distance(this.pose.position, out.position) > plausible) return out;
    return blendPoses(out, this.pose, out, clock.phase);
  }
}
