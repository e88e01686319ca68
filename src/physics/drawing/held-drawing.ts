import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createPose, createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import { createSolidSweep, type ObstacleFilter, Sweep } from '../sweep/sweep.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { createTwist, travelOf, twistBetween } from '../world/motion.js';
import { drift } from '../world/reference-frame.js';

/** What the drawing needs to know of a hold, which keeps it up to date. */
interface HoldView {
  readonly swept: SweptBody;
  readonly target: Pose;
  readonly grip: Vec3;
  readonly mass: number;
  readonly rigVelocity: Vec3;
}

// In kilograms. Up to the first mass a body is drawn at the hand, and from the second where it really is.
const LIGHT_MASS = 2.2;
const HEAVY_MASS = 6;

const actual = createPose();
const gap = createTwist();

/**
 * Where a carried body is drawn: at the hand, or as near to it as solid things allow. An app that steps its own world
 * makes no call after a step, so the queries are made ahead of it.
 */
export class HeldDrawing {
  readonly #pose = createPose();
  readonly #solidSweep: Sweep;
  readonly #obstacleSweep: Sweep;
  #blockedByDynamic = false;
  /** The time of the frame that `#pose` is for. */
  #time = 0;
  /** Where the target was when `#pose` was worked out. */
  readonly #targetPosition = createVec3();

  constructor(
    private readonly hold: HoldView,
    /** The neighbours that do not give way to the body. */
    isObstacle: ObstacleFilter,
  ) {
    this.#solidSweep = createSolidSweep(hold.swept, hold.rigVelocity);
    this.#solidSweep.isAnticipated = isObstacle;
    this.#obstacleSweep = new Sweep(hold.swept, isObstacle, hold.rigVelocity);
    this.reset();
  }

  /** How much of the body's lag behind the hand is shown. */
  get #lagShare(): number {
    return smoothstep((this.hold.mass - LIGHT_MASS) / (HEAVY_MASS - LIGHT_MASS));
  }

  /** For a body that has just been put at the target. */
  reset(): void {
    copyPose(this.#pose, this.hold.target);
    vec3.copy(this.#targetPosition, this.hold.target.position);
    this.#blockedByDynamic = false;
    this.#time = this.hold.swept.context.clock.time;
  }

  /** For each new target. `interpolated` is where the body would be drawn if it were not held. */
  onSteer(interpolated: Pose): void {
    const { swept, target, grip } = this.hold;
    const { context } = swept;
    const sweep = this.#solidSweep;
    const lagShare = this.#lagShare;
    this.reset();
    if (lagShare) blendPoses(this.#pose, target, this.toFrameTime(interpolated), lagShare);
    context.physics.getPose(actual, swept.body);
    sweep.lookahead = context.clock.behind;
    if (!sweep.run(this.#pose, actual, grip) || lagShare) return;
    for (let i = 0; i < sweep.planes.count; i++)
      this.#blockedByDynamic ||= !context.isScenery(sweep.planes.list[i].other);
  }

  /** For each step, which is to take the body from `start` to `end`. Only a heavy body's drawing depends on that. */
  onStep(start: Pose, end: Pose, obstacleVelocity: Vec3): void {
    const { swept, target, grip } = this.hold;
    const { clock } = swept.context;
    const lagShare = this.#lagShare;
    if (!lagShare) return;
    vec3.copy(this.#targetPosition, target.position);
    blendPoses(this.#pose, target, this.toFrameTime(blendPoses(this.#pose, start, end, clock.phase)), lagShare);
    // The obstacles are still where the step begins.
    this.#obstacleSweep.lookahead = clock.step + clock.behind;
    this.#obstacleSweep.run(this.#pose, drift(actual, end, obstacleVelocity, -clock.step), grip);
  }

  /** Bodies are drawn a little in the past. The rig's own travel in that time is no lag of the body, so this adds it. */
  toFrameTime(interpolated: Pose): Pose {
    return drift(interpolated, interpolated, this.hold.rigVelocity, this.hold.swept.context.clock.drawingDelay);
  }

  /** This at most reads the body. */
  getPose(out: Pose): Pose {
    const { body, context } = this.hold.swept;
    const { clock } = context;
    if (clock.time !== this.#time) {
      // It has not been steered in this frame, and the target has travelled on with the rig.
      const { position } = copyPose(out, this.#pose);
      vec3.subtract(position, vec3.add(position, position, this.hold.target.position), this.#targetPosition);
      return out;
    }
    if (!this.#blockedByDynamic) return copyPose(out, this.#pose);
    // The steps since the sweep may have pushed the obstacle away, and then the body itself has come nearer.
    context.physics.getPose(out, body);
    drift(out, out, this.#solidSweep.obstacleVelocity, clock.behind);
    return this.#distanceToTarget(out) < this.#distanceToTarget(this.#pose) ? out : copyPose(out, this.#pose);
  }

  #distanceToTarget(pose: Pose): number {
    const { swept, target, grip } = this.hold;
    return travelOf(twistBetween(gap, pose, target, grip), swept.solid.radius);
  }
}
