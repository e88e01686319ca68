import { blendPoses, copyPose, createPose, type Pose } from '../../math/pose.js';
import { applyTwist, createTwist, scaleTwist, travelOf, twistBetween } from '../world/motion.js';
import { drift } from '../world/reference-frame.js';
import type { DriveState } from './drive-state.js';

// In the player's metres a second: how fast a body makes up for a part of the way that it could not skip.
const RECOVERY_SPEED = 0.4;
// A shorter skip than this many metres is not worth its queries.
const SHORTEST_SKIP = 0.002;

const pose = createPose();
const twist = createTwist();

/**
 * Shares the hand's motion out among the steps. After a late frame or a tracking fault, part of that motion has no
 * simulated time to happen in. Driving the body over it would make a nudge into a blow, so that part is skipped.
 */
export class HandPath {
  /** Where the hand wants the body at the end of the latest step. */
  readonly #position = createPose();
  /** What is added to that, for a body that could not skip as far as its hand did. It fades. */
  readonly #shortfall = createTwist();
  readonly #lastTarget = createPose();
  /** How fast the target last moved, relative to the rig. */
  #speed = 0;
  #frameTime = Number.NaN;

  constructor(private readonly state: DriveState) {}

  /** For a body that has just been put at `at`. */
  restart(at: Pose): void {
    copyPose(this.state.stepEnd, copyPose(this.#position, at));
    copyPose(this.#lastTarget, this.state.target);
    scaleTwist(this.#shortfall, this.#shortfall, 0);
  }

  /** Takes in a new target. Returns the pose that the body should skip to, if there is one. */
  follow(jumped: boolean): Pose | undefined {
    const { swept, target, rigVelocity, scale } = this.state;
    const { clock } = swept.context;
    const isNewFrame = clock.time !== this.#frameTime;
    const travel = this.#travelBetween(this.#position, drift(pose, target, rigVelocity, -clock.behind));
    let kept = jumped ? 0 : travel;
    if (isNewFrame) kept *= clock.keptShare;
    if (isNewFrame && clock.stalled) {
      // The frame's true length is unknown, so the hand is taken to have gone on as before.
      kept = Math.min(kept, Math.max(this.#speed, RECOVERY_SPEED * scale) * clock.frameSeconds);
    }
    blendPoses(pose, pose, this.#position, travel ? kept / travel : 0);
    if (isNewFrame && !jumped && !clock.stalled) {
      drift(this.#lastTarget, this.#lastTarget, rigVelocity, clock.frameSeconds / clock.speedFactor);
      this.#speed = this.#travelBetween(this.#lastTarget, target) / clock.frameSeconds;
    }
    copyPose(this.#lastTarget, target);
    this.#frameTime = clock.time;
    return travel - kept > SHORTEST_SKIP * scale ? pose : undefined;
  }

  /** Goes on from `to`, which `follow` returned. The body has got only to `reached`. */
  skip(to: Pose, reached: Pose): void {
    twistBetween(this.#shortfall, to, reached, this.state.grip);
    copyPose(this.#position, to);
    copyPose(this.state.stepEnd, reached);
  }

  /** Sets the state's `stepStart` and `stepEnd` for the coming step. */
  step(): void {
    const { swept, stepStart, stepEnd, target, grip, scale } = this.state;
    const { clock } = swept.context;
    const shortfall = travelOf(this.#shortfall, swept.solid.radius);
    copyPose(stepStart, stepEnd);
    copyPose(stepEnd, blendPoses(this.#position, this.#position, target, clock.share));
    if (!shortfall) return;
    scaleTwist(this.#shortfall, this.#shortfall, Math.max(0, 1 - (RECOVERY_SPEED * scale * clock.step) / shortfall));
    applyTwist(stepEnd, stepEnd, this.#shortfall, grip, 1);
  }

  #travelBetween(from: Pose, to: Pose): number {
    return travelOf(twistBetween(twist, from, to, this.state.grip), this.state.swept.solid.radius);
  }
}
