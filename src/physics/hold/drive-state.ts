import { createPose, createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { createMotion } from '../world/motion.js';

// A touch slower than this many m/s, or this soon after a reported one, is no new impact.
const FAINTEST_IMPACT = 0.15;
const IMPACT_SECONDS = 0.1;

/** What the hand wants of a driven body, and what is known of that body. */
export class DriveState {
  /** Where the hand wants the body at the latest frame. */
  readonly target: Pose = createPose();
  /** Where it wants it at the start and at the end of the latest step. */
  readonly stepStart: Pose = createPose();
  readonly stepEnd: Pose = createPose();
  /** Where the hand is, in the body's frame. */
  readonly grip: Vec3 = createVec3();
  /** The body as the latest step found it. */
  readonly motion = createMotion();
  /** What acted on the body before it was held. */
  readonly gravity: Vec3 = createVec3();
  readonly mass: number;
  breakForce = Number.POSITIVE_INFINITY;
  #impact = 0;
  #impactTime = Number.NEGATIVE_INFINITY;

  constructor(
    readonly swept: SweptBody,
    mass: number,
  ) {
    this.mass = mass;
  }

  reportImpact(speed: number): void {
    const { time } = this.swept.context.clock;
    if (speed < FAINTEST_IMPACT || (time - this.#impactTime < IMPACT_SECONDS && !this.#impact)) return;
    this.#impact = Math.max(this.#impact, speed);
    this.#impactTime = time;
  }

  /** The closing speed of the hardest impact since the last call, or 0. */
  takeImpact(): number {
    const impact = this.#impact;
    this.#impact = 0;
    return impact;
  }
}

/** One way of making a body follow a hand. */
export interface DriveMethod {
  /** Whether it keeps the body from tunnelling. If not, the body is looked after as one in flight is. */
  readonly sweeps: boolean;
  /** For how many steps in a row the engine has not moved the body at all. */
  readonly stalledSteps: number;
  /** Whether the body is in the middle of hitting a loose one. */
  readonly striking: boolean;
  /** Acts on the body for the coming step. Returns how far, in metres, something keeps it from the hand. */
  step(): number;
  /** Forgets where the body was. */
  restart(): void;
  /** Makes the queries that `adjustDrawnPose` needs, once for each new target. `pose` is the body's own. */
  prepareDrawing(pose: Pose): void;
  /** Changes the body's own pose to the one to draw it at. This never queries or changes the engine. */
  adjustDrawnPose(pose: Pose): Pose;
  /** Moves the body as near to `pose` as it may go on being let go, and says whether it was moved. */
  moveForRelease(pose: Pose): boolean;
}
