import { createPose, createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import type { HeldImpact } from '../dynamics.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { createMotion, type Twist } from '../world/motion.js';
import { Locks } from './locks.js';

// A touch slower than this many of the player's m/s, or this soon after a reported one, is no new impact.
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
  /** How fast the player is being carried, and how large they are. */
  readonly rigVelocity: Vec3 = createVec3();
  scale = 1;
  /** The body as the latest step found it. */
  readonly motion = createMotion();
  readonly locks: Locks;
  breakForce = Number.POSITIVE_INFINITY;
  #impact: HeldImpact | undefined;
  #impactTime = Number.NEGATIVE_INFINITY;

  constructor(
    readonly swept: SweptBody,
    /** Without ballast. */
    readonly mass: number,
    /** What acted on the body before it was held. */
    readonly gravity: Vec3,
  ) {
    this.locks = new Locks(swept);
  }

  /** A giant's hand speeds up faster, and needs more force to. A small player is as strong as anyone. */
  get forceScale(): number {
    return Math.max(1, this.scale);
  }

  /** The most that the hand presses on anything with, in newtons. */
  get maxForce(): number {
    return this.breakForce * this.forceScale;
  }

  reportImpact(speed: number, otherBody: unknown): void {
    const { time } = this.swept.context.clock;
    if (speed < FAINTEST_IMPACT * this.scale || (time - this.#impactTime < IMPACT_SECONDS && !this.#impact)) return;
    if (speed > (this.#impact?.speed ?? 0)) this.#impact = { speed, otherBody };
    this.#impactTime = time;
  }

  /** The hardest impact since the last call. */
  takeImpact(): HeldImpact | undefined {
    const impact = this.#impact;
    this.#impact = undefined;
    return impact;
  }
}

/** One way of making a body follow a hand. Poses that it is given are for the bodies' time, not the frame's. */
export interface DriveMethod {
  /** Whether it keeps the body from tunnelling. If not, the body is looked after as one in flight is. */
  readonly sweeps: boolean;
  /** For how many steps in a row the engine has not moved the body at all. */
  readonly stalledSteps: number;
  /** Whether the body is in the middle of hitting a loose one. */
  readonly striking: boolean;
  /** The mass that the hand would throw. */
  readonly carriedMass: number;
  /** Acts on the body for the coming step. Returns how far, in metres, something keeps it from the hand. */
  step(): number;
  /** Puts the body there at once, with all that belongs to it, if it can be carried. */
  teleport(pose: Pose): void;
  /** Takes the body toward `pose` without pushing anything, and changes `pose` to where the drive should go on from. */
  skipTo(pose: Pose): void;
  /** Makes the queries that `adjustDrawnPose` needs, once for each new target. `pose` is the body's own. */
  prepareDrawing(pose: Pose): void;
  /** Changes the body's own pose to the one to draw it at. This never queries or changes the engine. */
  adjustDrawnPose(pose: Pose): Pose;
  /**
   * The hand is about to leave the body at `pose` with `velocity`, in a frame that moves at `rest`. This may fit that
   * velocity to the body's joints, or pass it on to whatever leaves with the body. Says whether the body was moved.
   */
  release(pose: Pose, velocity: Twist, rest: Vec3): boolean;
  /** Undoes whatever it changed. */
  end(): void;
}
