import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createPose, createVec3, fromLocal, type Pose, type Vec3 } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import { Drive } from './drive.js';
import type { Launch, Mover } from './dynamics.js';
import { passesThrough, rejoin } from './exclusion.js';
import { findLoan, repay } from './loans.js';
import { meetInFlight } from './meet.js';
import { applyTwist, createMotion, createTwist, type Motion, readMotion, ZERO } from './motion.js';
import { type Obstacles, slide } from './slide.js';
import { type Body, found, Rigid, type Space } from './space.js';
import { undoTumble } from './tumble.js';

const EASE_SECONDS = 0.09;
// Up to the first mass a held thing is drawn at the hand, and from the second where its body is.
const LIGHT = 2.2;
const HEAVY = 6;
// Engines let resting bodies sink this far into each other.
const RESTING_DEPTH = 0.006;

const motion = createMotion();
const pose = createPose();
const vector = createVec3();
const flight = createTwist();

/** A body that hands can take: held, thrown, pinned or lying about. */
export class BodyMover extends Rigid implements Mover, Obstacles {
  readonly ahead = false;
  /** Its place in the list of tracked bodies. */
  index = 0;
  /** The latest `refresh` that reported it. */
  refreshed = 0;
  private drive: Drive | undefined;
  private unpin: (() => void) | undefined;
  /** Where it was before the step numbered `step`. */
  private before: { pose: Pose; step: number } | undefined;
  /** How it was drawn when it left the hand, and how it was moving. */
  private parting: { motion: Motion; time: number } | undefined;
  /** The drawn pose of a hold costs queries, so it is kept until the hand or the world moves. */
  private drawn: { pose: Pose; step: number } | undefined;

  constructor(
    space: Space,
    body: Body,
    readonly moved: () => void,
    private readonly forget: (mover: BodyMover) => void,
  ) {
    super(space, body);
  }

  get mass(): number | undefined {
    return (this.alive && this.space.physics.getMass(this.body)) || undefined;
  }

  get jointed(): boolean {
    return this.alive && this.space.physics.isJointed(this.body);
  }

  get torn(): boolean {
    return this.drive?.torn === true;
  }

  stops(other: Body | undefined): boolean {
    return !this.space.palms.has(other);
  }

  getPose(out: Pose): Pose {
    if (!this.alive) return out;
    const { physics, clock } = this.space;
    physics.getPose(out, this.body);
    physics.getVelocity(flight.linear, flight.angular, this.body);
    return this.unpin ? out : applyTwist(out, out, flight, this.centerOfMass, clock.behind);
  }

  getVelocity(out: Vec3): Vec3 {
    if (this.alive) this.space.physics.getVelocity(out, vector, this.body);
    else vec3.zero(out);
    vec3.subtract(out, out, findLoan(this.space, this.body)?.linear ?? ZERO);
    return out;
  }

  getDrawnPose(out: Pose): Pose {
    if (!this.alive) return out;
    const { drive, before, parting, drawn, space } = this;
    const { physics, clock } = space;
    if (drive && drawn?.step === clock.steps) return copyPose(out, drawn.pose);
    physics.getPose(motion.pose, this.body);
    if (before?.step === clock.steps) blendPoses(out, before.pose, motion.pose, clock.phase);
    else copyPose(out, motion.pose);

    if (drive && !this.jointed) {
      if (drive.resisted < 2 || drive.jammed) {
        blendPoses(out, drive.target, out, smoothstep((drive.mass - LIGHT) / (HEAVY - LIGHT)));
      }
      slide(out, motion.pose, this, drive.grip, this);
      this.drawn ??= { pose: createPose(), step: 0 };
      this.drawn.step = clock.steps;
      copyPose(this.drawn.pose, out);
    } else if (parting && clock.time - parting.time < EASE_SECONDS) {
      const since = clock.time - parting.time;
      applyTwist(pose, parting.motion.pose, parting.motion, this.centerOfMass, since);
      slide(blendPoses(out, pose, out, smoothstep(since / EASE_SECONDS)), motion.pose, this, this.centerOfMass, this);
    }
    return out;
  }

  /** For a body that is awake, once the drives have set their velocities. */
  beforeStep(): void {
    if (this.unpin) return;
    readMotion(motion, this.space.physics, this.body);
    const placed = !this.before;
    if (!this.drive && this.before?.step === this.space.clock.steps - 1) undoTumble(this, motion, this.before.pose);
    this.before ??= { pose: createPose(), step: 0 };
    this.before.step = this.space.clock.steps;
    copyPose(this.before.pose, motion.pose);
    if (!this.drive || this.drive.jointed) meetInFlight(this, motion, placed);
  }

  hold(): void {
    this.pin();
    repay(this.space, this.body);
    this.parting = this.drawn = undefined;
    if (this.alive) this.drive ??= new Drive(this);
  }

  steer(target: Pose, grip: Vec3, breakForce: number, leapt: boolean): void {
    this.drive?.steer(target, grip, breakForce, leapt);
    if (this.drawn) this.drawn.step = -1;
  }

  takeImpact(): number {
    const impact = this.drive?.impact ?? 0;
    if (this.drive) this.drive.impact = 0;
    return impact;
  }

  letGo(launch?: Launch): void {
    const { drive, body } = this;
    const { physics, clock } = this.space;
    if (!drive) return;
    repay(this.space, body);
    const parting = createMotion();
    this.getDrawnPose(parting.pose);
    if (this.alive) {
      const age = launch ? launch.age - clock.behind : 0;
      copyPose(pose, parting.pose);
      if (launch?.position) {
        vec3.scaleAndAdd(vector, launch.velocity, drive.gravity, age / 2);
        vec3.scaleAndAdd(vector, launch.position, vector, age);
        vec3.add(
          pose.position,
          pose.position,
          vec3.subtract(vector, vector, fromLocal(motion.center, pose, this.centerOfMass)),
        );
      }
      physics.getPose(motion.pose, body);
      if (!this.jointed) {
        slide(pose, motion.pose, this, this.centerOfMass, this);
        physics.setPose(body, pose);
        this.before = undefined;
      }
      physics.setVelocity(body, ZERO, ZERO);
    }
    this.drive = undefined;
    drive.end();
    if (!launch || !this.alive || !physics.isDynamic(body)) return;
    vec3.copy(parting.linear, launch.velocity);
    vec3.copy(parting.angular, launch.angularVelocity);
    vec3.scaleAndAdd(vector, launch.velocity, drive.gravity, launch.position ? launch.age - clock.behind : 0);
    physics.setVelocity(body, vector, launch.angularVelocity);
    if (launch.position) this.parting = { motion: parting, time: clock.time };
  }

  shove(direction: Vec3, speed: number): void {
    const { physics } = this.space;
    if (this.drive || !this.alive || !physics.isDynamic(this.body)) return;
    physics.getVelocity(flight.linear, flight.angular, this.body);
    const lacking = speed - vec3.dot(flight.linear, direction);
    if (lacking <= 0) return;
    vec3.scaleAndAdd(flight.linear, flight.linear, direction, lacking);
    physics.setVelocity(this.body, flight.linear, flight.angular);
  }

  place(to: Pose): void {
    if (!this.alive) return;
    repay(this.space, this.body);
    this.space.physics.setPose(this.body, to);
    this.space.physics.setVelocity(this.body, ZERO, ZERO);
    this.before = this.parting = this.drawn = undefined;
    this.drive?.restart(to);
  }

  pin(at?: Pose): void {
    if (at && this.alive && !this.drive) {
      this.place(at);
      this.unpin ??= this.space.physics.override(this.body, 'pinned');
    } else {
      this.unpin?.();
      this.unpin = undefined;
    }
  }

  fits(at: Pose): boolean {
    if (!this.alive) return false;
    for (let i = this.probe(at, 0); i--; ) {
      const { other, distance } = found.contacts[i];
      if (distance < -RESTING_DEPTH && this.stops(other) && !passesThrough(this, other)) return false;
    }
    return true;
  }

  dispose(): void {
    this.letGo();
    this.pin();
    rejoin(this.space, this);
    this.forget(this);
  }
}
