import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { type Clock, createClock } from '../../motion/clock.js';
import type { ScaledRig } from '../../motion/history.js';
import { JumpDetector } from '../../motion/jumps.js';
import { REPEAT_SECONDS } from '../../physics/world/clock.js';

/** However long a pause was, play moves on by no more than this many seconds. */
export const LONGEST_FRAME = 0.1;
// A teleport may well come on a long frame, so these do not grow with its length.
const LIMITS = { speed: 6, turn: 4, acceleration: 0 };
// Growth is the change of the scale's logarithm in a second. A sudden growth of this much is a skip, or a teleport.
const SKIP_GROWTH = 0.25;
const TELEPORT_GROWTH = 2;
// A rig that has kept its velocity for this many seconds is expected to go on doing so.
const STEADY_SECONDS = 0.2;
// Uneven time stamps can make a rig seem to have gone this many frames' way in one.
const FARTHEST_AHEAD = 1.25;

const travel = createVec3();
const measured = createVec3();
const offCourse = createVec3();

/** Tells a rig's travel from its jumps, and measures that travel. */
export class RigTracking {
  /** How fast the rig carries the player. A teleport or a skip leaves it as it was. */
  readonly velocity = createVec3();
  /** The time over which the latest frame's travel was made. */
  seconds = 0;
  /** Whether the rig jumped, in place, heading or scale. */
  teleported = false;
  /** Whether it seems to have jumped a little. That may be rough motion, so it ends no hold and passes no wall. */
  skipped = false;
  /** How much farther the rig should be by the time that this frame is drawn, if the app does as it did last time. */
  readonly ahead = createVec3();
  #grantedShare = 0;
  readonly #jumps = new JumpDetector({ ...LIMITS });
  /** Runs only for as long as the rig travels. */
  readonly #clock = createClock();
  readonly #lastPosition = createVec3();
  /** What behaviors have asked of the rig since the latest frame, and how much it has done of all that they ever asked. */
  readonly #requested = createVec3();
  readonly #granted = createVec3();
  /** The rig's pose and velocity without that. A request follows its frame's length, and so looks rough a frame later. */
  readonly #unrequested = createPose();
  readonly #unrequestedVelocity = createVec3();
  #lastScale = 1;
  #lastGrowth = 0;
  #steadySeconds = 0;

  constructor(private readonly rig: ScaledRig) {
    // A rig that starts away from the origin has jumped there.
    this.#jumps.follow(rig, this.#clock);
  }

  request(offset: Vec3): { offset: Vec3; position: Vec3 } {
    const change = vec3.subtract(createVec3(), offset, this.#requested) as Vec3;
    vec3.copy(this.#requested, offset);
    vec3.scale(this.ahead, offset, this.#grantedShare);
    return { offset: change, position: vec3.add(createVec3(), this.rig.position, offset) as Vec3 };
  }

  /** `announced`: the frame itself says that there was a jump. */
  follow(clock: Clock, announced: boolean): void {
    const { rig } = this;
    const requested = this.#requested;
    const requestSeconds = Math.max(this.seconds, clock.period, REPEAT_SECONDS);
    vec3.subtract(travel, rig.position, this.#lastPosition);
    vec3.copy(this.#lastPosition, rig.position);
    // The app may have granted all of a request, some of it or none.
    const share = vec3.dot(travel, requested) / vec3.squaredLength(requested);
    if (!Number.isNaN(share)) this.#grantedShare = clamp(share, 0, 1);
    vec3.scale(requested, requested, this.#grantedShare);
    vec3.zero(this.ahead);
    vec3.subtract(travel, travel, requested);
    vec3.add(this.#granted, this.#granted, requested);
    vec3.subtract(copyPose(this.#unrequested, rig).position, rig.position, this.#granted);
    this.#followTravel(clock, announced);
    vec3.scaleAndAdd(this.velocity, this.#unrequestedVelocity, requested, 1 / requestSeconds);
    vec3.zero(requested);
  }

  #followTravel(clock: Clock, announced: boolean): void {
    const { rig } = this;
    const velocity = this.#unrequestedVelocity;
    this.seconds = this.#findSeconds(clock.step);
    const growth = this.#followScale(Math.min(Math.max(clock.step, clock.period), LONGEST_FRAME));
    this.teleported = this.#followPose(clock) || growth > TELEPORT_GROWTH || announced;
    this.skipped = false;
    if (this.teleported) return;

    const limit = LIMITS.speed * rig.scale;
    const leftCourse = this.#steadySeconds >= STEADY_SECONDS && this.#speedOffCourse(clock) > limit;
    this.skipped = leftCourse || growth > SKIP_GROWTH;
    if (this.seconds < REPEAT_SECONDS) return;
    vec3.scale(measured, travel, 1 / this.seconds);
    this.#steadySeconds = vec3.distance(measured, velocity) > limit ? 0 : this.#steadySeconds + this.seconds;
    if (!leftCourse) vec3.copy(velocity, measured);
  }

  /** In a stall, a vehicle goes on only for as long as the world does, but a rig that the app moves may not wait. */
  #findSeconds(interval: number): number {
    if (interval <= LONGEST_FRAME) return interval;
    const ifWaited = vec3.distance(vec3.scale(measured, travel, 1 / LONGEST_FRAME), this.#unrequestedVelocity);
    return ifWaited < vec3.distance(vec3.scale(measured, travel, 1 / interval), this.#unrequestedVelocity)
      ? LONGEST_FRAME
      : interval;
  }

  /** Says whether the rig's place or heading jumped. */
  #followPose({ period }: Clock): boolean {
    const { limits } = this.#jumps;
    // However long the frame was, it excuses no longer a way than the longest frame of play does.
    const share = Math.min(1, LONGEST_FRAME / this.seconds);
    limits.speed = LIMITS.speed * Math.max(1, this.rig.scale) * share;
    limits.turn = LIMITS.turn * share;
    this.#clock.now += this.seconds;
    this.#clock.period = Math.min(period, LONGEST_FRAME);
    return this.#jumps.follow(this.#unrequested, this.#clock) !== 'none';
  }

  /** Returns how much of the frame's growth is sudden. Growth that goes on as before, or that ends, is not. */
  #followScale(seconds: number): number {
    const growth = Math.log(this.rig.scale / this.#lastScale) / seconds;
    const sudden = Math.min(Math.abs(growth), Math.abs(growth - this.#lastGrowth));
    this.#lastScale = this.rig.scale;
    this.#lastGrowth = growth;
    return sudden;
  }

  /** How far the rig is from anywhere that going on or braking could have brought it, as a speed. */
  #speedOffCourse({ period }: Clock): number {
    const velocity = this.#unrequestedVelocity;
    const seconds = Math.max(this.seconds, period);
    const along = clamp(vec3.dot(travel, velocity) / vec3.squaredLength(velocity) || 0, 0, FARTHEST_AHEAD * seconds);
    return vec3.length(vec3.scaleAndAdd(offCourse, travel, velocity, -along)) / Math.min(seconds, LONGEST_FRAME);
  }
}
