import { vec3 } from 'gl-matrix';
import { copyPose, createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import type { Breakage, Mover } from '../../physics/dynamics.js';
import type { Solid } from '../../shape/shape.js';

// Placements that are more seconds apart than this are not steps of one flight.
const LONGEST_STEP = 0.1;
// In m/s. Nothing faster is a flight, however steady.
const FASTEST_FLIGHT = 150;
// A step continues a flight if its velocity differs from the last by no more than this share, and this many m/s².
const STEADY_SHARE = 0.5;
const STEADY_ACCELERATION = 30;

interface Surroundings {
  readonly clock: { readonly time: number };
  /** The mover lists itself here for as long as it needs `settle` in every frame. */
  readonly placedMovers: Set<BodilessMover>;
}

/**
 * Moves a grabbable that has no body, which is wherever a hand, a socket or the app last put it. A placement leaves it
 * at rest. Only steady steps in successive frames give it a velocity, so that what the app flies itself can be caught.
 */
export class BodilessMover implements Mover {
  readonly alive = true;
  readonly enabled = true;
  readonly anchored = false;
  readonly broken = false;
  readonly strain = 0;
  readonly #velocity = createVec3();
  #placedAt = -Infinity;
  /** The latest frame's step: where it began, how long it took, and its velocity. That of the step before it too. */
  readonly #stepStart = createVec3();
  #stepSeconds = Infinity;
  readonly #stepVelocity = createVec3();
  readonly #previousStepVelocity = createVec3();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly pose: Pose,
    public solid: Solid,
    readonly mass: number | undefined,
    private readonly moved: () => void,
  ) {}

  get centerOfMass(): Vec3 {
    return this.solid.center;
  }

  reshape(solid = this.solid): void {
    this.solid = solid;
  }

  getPose(out: Pose): Pose {
    return copyPose(out, this.pose);
  }

  getDrawnPose(out: Pose): Pose {
    return copyPose(out, this.pose);
  }

  getVelocity(out: Vec3): Vec3 {
    return vec3.copy(out, this.#velocity) as Vec3;
  }

  setVelocity(linear: Vec3): void {
    this.#forgetSteps();
    vec3.copy(this.#velocity, linear);
  }

  place(pose: Pose): void {
    const { clock, placedMovers } = this.surroundings;
    if (clock.time > this.#placedAt) this.#beginStep(clock.time);
    const velocity = this.#stepVelocity;
    if (this.#stepSeconds > LONGEST_STEP) velocity.fill(Number.NaN);
    else vec3.scale(velocity, vec3.subtract(velocity, pose.position, this.#stepStart), 1 / this.#stepSeconds);
    if (this.#isFlying()) vec3.copy(this.#velocity, velocity);
    else vec3.zero(this.#velocity);
    copyPose(this.pose, pose);
    placedMovers.add(this);
  }

  /** Brings it to rest if the app has stopped moving it. */
  settle(): void {
    if (this.surroundings.clock.time - this.#placedAt <= LONGEST_STEP) return;
    this.#forgetSteps();
    this.moved();
  }

  hold(): void {
    this.#forgetSteps();
  }

  steer(target: Pose): void {
    copyPose(this.pose, target);
  }

  pin(pose?: Pose): void {
    if (!pose) return;
    this.#forgetSteps();
    copyPose(this.pose, pose);
  }

  takeImpact(): undefined {}

  explainBreak(): Breakage {
    return { cause: 'overloaded' };
  }

  fits(): boolean {
    return true;
  }

  letGo(): void {}
  shove(): void {}

  dispose(): void {
    this.#forgetSteps();
  }

  #beginStep(time: number): void {
    vec3.copy(this.#previousStepVelocity, this.#stepVelocity);
    vec3.copy(this.#stepStart, this.pose.position);
    this.#stepSeconds = time - this.#placedAt;
    this.#placedAt = time;
  }

  /** False if either step is unknown, since its velocity is then NaN. */
  #isFlying(): boolean {
    const speed = vec3.length(this.#stepVelocity);
    const change = vec3.distance(this.#stepVelocity, this.#previousStepVelocity);
    return speed < FASTEST_FLIGHT && change <= STEADY_SHARE * speed + STEADY_ACCELERATION * this.#stepSeconds;
  }

  #forgetSteps(): void {
    this.surroundings.placedMovers.delete(this);
    this.#placedAt = -Infinity;
    vec3.zero(this.#velocity);
  }
}
