import { vec3 } from 'gl-matrix';
import { copyPose, createPose, type Pose, type Vec3, ZERO } from '../math/pose.js';
import { type Drawing, draw } from './drawing.js';
import { Drive } from './drive.js';
import type { Launch, Mover } from './dynamics.js';
import { passesThrough, rejoin } from './exclusion.js';
import { leaveHand } from './launch.js';
import { findLoan, repay } from './loans.js';
import { meetInFlight } from './meet.js';
import { applyTwist, createMotion, readMotion } from './motion.js';
import { type Body, found, Rigid, type Space } from './space.js';
import { undoTumble } from './tumble.js';

// Engines let resting bodies sink this far into each other.
const RESTING_DEPTH = 0.006;

const motion = createMotion();
const { linear, angular } = motion;

/** A body that hands can take: held, thrown, pinned or lying about. */
export class BodyMover extends Rigid implements Mover, Drawing {
  /** Its place in the list of tracked bodies. */
  index = 0;
  /** The latest `refresh` that reported it. */
  refreshed = 0;
  drive: Drawing['drive'];
  before: Drawing['before'];
  parting: Drawing['parting'];
  #unpin: (() => void) | undefined;

  constructor(
    space: Space,
    body: Body,
    readonly moved: () => void,
    private readonly forget: (mover: BodyMover) => void,
  ) {
    super(space, body);
  }

  get enabled(): boolean {
    return this.alive && this.space.physics.isEnabled?.(this.body) !== false;
  }

  get mass(): number | undefined {
    return (this.alive && this.space.physics.getMass(this.body)) || undefined;
  }

  get jointed(): boolean {
    return this.alive && this.space.physics.isJointed(this.body);
  }

  get torn(): boolean {
    return !!this.drive?.torn;
  }

  getPose(out: Pose): Pose {
    if (!this.alive) return out;
    const { physics, clock } = this.space;
    physics.getPose(out, this.body);
    physics.getVelocity(linear, angular, this.body);
    if (vec3.squaredLength(linear) + vec3.squaredLength(angular) === 0) return out;
    return applyTwist(out, out, motion, this.centerOfMass, clock.behind);
  }

  getVelocity(out: Vec3): Vec3 {
    if (!this.alive) return vec3.zero(out) as Vec3;
    this.space.physics.getVelocity(out, angular, this.body);
    return vec3.subtract(out, out, findLoan(this.space, this.body)?.linear ?? ZERO) as Vec3;
  }

  getDrawnPose(out: Pose): Pose {
    return this.alive ? draw(out, this) : out;
  }

  /** For a body that is awake, once the drives have set their velocities. */
  beforeStep(): void {
    const { before, drive, space } = this;
    readMotion(motion, space.physics, this.body);
    if (!drive && before?.step === space.clock.steps - 1) undoTumble(this, motion, before);
    this.before = before ?? { ...createPose(), step: 0 };
    this.before.step = space.clock.steps;
    copyPose(this.before, motion.pose);
    if (!drive || this.jointed) meetInFlight(this, motion, !before);
  }

  hold(): void {
    this.pin();
    repay(this.space, this.body);
    this.parting = undefined;
    if (this.alive) this.drive ??= new Drive(this);
  }

  steer(target: Pose, grip: Vec3, breakForce: number, leapt: boolean): void {
    this.drive?.steer(target, grip, breakForce, leapt);
  }

  takeImpact(): number {
    const impact = this.drive?.impact ?? 0;
    if (this.drive) this.drive.impact = 0;
    return impact;
  }

  letGo(launch?: Launch): void {
    repay(this.space, this.body);
    if (this.drive && this.alive) leaveHand(this, this.drive, launch);
    else this.drive?.end();
    this.drive = undefined;
  }

  shove(direction: Vec3, speed: number): void {
    const { physics } = this.space;
    if (this.drive || !this.alive || !physics.isDynamic(this.body)) return;
    physics.getVelocity(linear, angular, this.body);
    vec3.scaleAndAdd(linear, linear, direction, Math.max(0, speed - vec3.dot(linear, direction)));
    physics.setVelocity(this.body, linear, angular);
  }

  place(pose: Pose): void {
    if (!this.alive) return;
    repay(this.space, this.body);
    this.put(pose);
    this.before = this.parting = undefined;
    this.drive?.restart(pose);
  }

  pin(pose?: Pose): void {
    if (pose && this.alive && !this.drive) {
      this.place(pose);
      this.#unpin ??= this.space.physics.override(this.body, 'pinned');
    } else {
      this.#unpin?.();
      this.#unpin = undefined;
    }
  }

  fits(pose: Pose): boolean {
    for (let i = this.alive ? this.probe(pose, 0) : 0; i--; ) {
      const { other, distance } = found.contacts[i];
      if (distance < -RESTING_DEPTH && this.space.solids.stops(other) && !passesThrough(this, other)) return false;
    }
    return this.alive;
  }

  dispose(): void {
    this.letGo();
    this.pin();
    rejoin(this.space, this);
    this.forget(this);
  }
}
