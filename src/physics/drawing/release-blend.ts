import { blendPoses, copyPose, createPose, type Pose } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import { createSolidSweep, type Sweep } from '../sweep/sweep.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { applyTwist, createTwist, scaleTwist, type Twist } from '../world/motion.js';

const BLEND_SECONDS = 0.09;

const actual = createPose();

/**
 * A thrown body jumps to the arc that began when the fingers opened. To hide the jump, the drawing flies on from where
 * it was in the hand, and is blended onto the body.
 */
export class ReleaseBlend {
  readonly #start = createPose();
  readonly #velocity = createTwist();
  readonly #startTime: number;
  /** Where the drawing has flown to by the latest frame. */
  readonly #pose = createPose();
  readonly #sweep: Sweep;

  constructor(
    private readonly swept: SweptBody,
    drawn: Pose,
    velocity: Twist,
  ) {
    copyPose(this.#pose, copyPose(this.#start, drawn));
    scaleTwist(this.#velocity, velocity, 1);
    this.#startTime = swept.context.clock.time;
    this.#sweep = createSolidSweep(swept, swept.context.rigVelocity);
  }

  get #age(): number {
    return this.swept.context.clock.time - this.#startTime;
  }

  /** Called once a frame. Says whether the blend is still going. */
  update(): boolean {
    if (this.#age >= BLEND_SECONDS) return false;
    const { body, centerOfMass, context } = this.swept;
    context.physics.getPose(actual, body);
    applyTwist(this.#pose, this.#start, this.#velocity, centerOfMass, this.#age);
    this.#sweep.lookahead = context.clock.behind;
    this.#sweep.run(this.#pose, actual, centerOfMass);
    return true;
  }

  /** Changes the pose at which the body would be drawn without the blend. */
  apply(pose: Pose): Pose {
    return blendPoses(pose, this.#pose, pose, smoothstep(this.#age / BLEND_SECONDS));
  }
}
