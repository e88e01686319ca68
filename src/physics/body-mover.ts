import { vec3 } from 'gl-matrix';
import { copyPose, createPose, type Pose, type Vec3, ZERO } from '../math/pose.js';
import { TOUCHING_CARRIER } from './assembly/carrier-finder.js';
import { findContents } from './assembly/contents.js';
import { JointedParts } from './assembly/joints.js';
import { type Carrier, Pin } from './assembly/pin.js';
import { relocate } from './assembly/relocate.js';
import { ReleaseBlend } from './drawing/release-blend.js';
import { StepHistory } from './drawing/step-history.js';
import type { Breakage, Estimate, HeldImpact, Launch, Mover, OnMoved, RigMotion } from './dynamics.js';
import { type Control, Flight } from './flight/flight.js';
import { explainBreak } from './hold/break-cause.js';
import { Drive } from './hold/drive.js';
import { releaseBody } from './hold/release.js';
import { ContactList } from './sweep/contact-list.js';
import { SweptBody } from './sweep/swept-body.js';
import type { PhysicsContext } from './world/context.js';
import { applyTwist, type Body, createMotion } from './world/motion.js';
import { findNeighbours, RESTING_DEPTH } from './world/neighbours.js';

const motion = createMotion();
const { linear, angular } = motion;
const drawn = createPose();
const nearby = new ContactList();
const jointed = new JointedParts();

/** A body that hands can take: held, thrown, pinned or lying about. */
export class BodyMover extends SweptBody implements Mover {
  /** Its place in the list of tracked bodies. */
  index = 0;
  /** The latest `refresh` that found it awake, or looked at it. */
  refreshed = 0;
  /** Whether it needs `refresh` in every frame in which it is awake, even in a crowd. */
  watched = true;
  readonly flight: Flight;
  readonly #history: StepHistory;
  #drive: Drive | undefined;
  #releaseBlend: ReleaseBlend | undefined;
  #pin: Pin | undefined;

  constructor(
    context: PhysicsContext,
    body: Body,
    private readonly moved: OnMoved,
    private readonly forget: (mover: BodyMover) => void,
  ) {
    super(context, body);
    this.#history = new StepHistory(context, body);
    this.flight = new Flight(this, this.#history);
  }

  get enabled(): boolean {
    return this.alive && this.context.physics.isEnabled?.(this.body) !== false;
  }

  get mass(): number | undefined {
    return (this.alive && (this.#drive?.method.carriedMass ?? this.context.physics.getMass(this.body))) || undefined;
  }

  get anchored(): boolean {
    return this.alive && jointed.find(this.context, this.body).anchored;
  }

  /** The body that its socket is known to ride on. */
  get carrier(): Carrier | undefined {
    return this.#pin?.carrier;
  }

  get broken(): boolean {
    return !!this.#drive?.broken;
  }

  get strain(): number {
    return this.#drive?.strain ?? 0;
  }

  getPose(out: Pose): Pose {
    if (!this.alive) return out;
    if (this.#pin && !this.carrier) return copyPose(out, this.#pin.pose);
    const { physics, clock } = this.context;
    physics.getPose(out, this.body);
    physics.getVelocity(linear, angular, this.body);
    if (vec3.squaredLength(linear) + vec3.squaredLength(angular) === 0) return out;
    return applyTwist(out, out, motion, this.centerOfMass, clock.behind);
  }

  getVelocity(out: Vec3): Vec3 {
    if (!this.alive) return vec3.zero(out) as Vec3;
    const { physics, velocityOverrides } = this.context;
    physics.getVelocity(out, angular, this.body);
    return vec3.subtract(out, out, velocityOverrides.changeOf(this.body)?.linear ?? ZERO) as Vec3;
  }

  readBody(pose: Pose, spin: Vec3): void {
    this.context.physics.getPose(pose, this.body);
    this.context.physics.getVelocity(linear, spin, this.body);
  }

  getDrawnPose(out: Pose): Pose {
    if (!this.alive) return out;
    if (this.#pin) return this.#pin.getDrawnPose(out);
    this.#history.interpolate(out);
    return this.#drive?.method.adjustDrawnPose(out) ?? this.#releaseBlend?.apply(out) ?? out;
  }

  /** Once a frame, for a body that may have moved or gone. */
  refresh(estimate?: Estimate): void {
    if (this.#releaseBlend && !(this.alive && this.#releaseBlend.update())) this.#releaseBlend = undefined;
    this.watched = this.moved(estimate) || !!(this.#drive ?? this.#pin ?? this.#releaseBlend);
  }

  get control(): Control {
    return this.#drive ? (this.#drive.method.sweeps ? 'swept' : 'pulled') : 'free';
  }

  hold(): void {
    if (this.#pin?.mounted) return;
    this.pin();
    this.context.velocityOverrides.end(this.body);
    this.#releaseBlend = undefined;
    if (!this.alive || this.#drive) return;
    this.#offerAsCarrier();
    this.#drive = new Drive(this);
    this.watched = true;
  }

  steer(target: Pose, grip: Vec3, breakForce: number, jumped: boolean, rig: RigMotion): void {
    if (!this.#drive || !this.alive) return;
    this.#drive.steer(target, grip, breakForce, jumped, rig);
    this.#drive.method.prepareDrawing(this.#history.interpolate(drawn));
  }

  explainBreak(): Breakage {
    return explainBreak(this, this.#drive?.state.target ?? this.getPose(drawn));
  }

  takeImpact(): HeldImpact | undefined {
    return this.#drive?.state.takeImpact();
  }

  letGo(launch?: Launch): void {
    const drive = this.#drive;
    this.context.velocityOverrides.end(this.body);
    if (drive && this.alive) this.#release(drive, launch);
    else drive?.end();
    this.#drive = undefined;
  }

  setVelocity(velocity: Vec3, angularVelocity: Vec3): void {
    if (!this.#isFree()) return;
    this.context.velocityOverrides.end(this.body);
    this.context.physics.setVelocity(this.body, velocity, angularVelocity);
    this.context.woken.add(this.body);
    this.#releaseBlend = undefined;
  }

  shove(direction: Vec3, speed: number): void {
    const { physics } = this.context;
    if (!this.#isFree()) return;
    physics.getVelocity(linear, angular, this.body);
    vec3.scaleAndAdd(linear, linear, direction, Math.max(0, speed - vec3.dot(linear, direction)));
    physics.setVelocity(this.body, linear, angular);
  }

  place(pose: Pose): void {
    if (!this.alive) return;
    this.context.velocityOverrides.end(this.body);
    if (this.#drive) this.#drive.teleport(pose);
    else this.#placeFree(pose);
  }

  /** For a body that has been moved at once, by itself or along with another. */
  onTeleport(): void {
    this.#history.clear();
    this.#releaseBlend = undefined;
  }

  pin(pose?: Pose, carrier?: Mover, mounted = false): void {
    if (!pose || !this.alive || this.#drive) {
      this.#pin?.end();
      this.#pin = undefined;
      return;
    }
    const carrierBody = carrier instanceof BodyMover && carrier.alive ? carrier : undefined;
    this.context.velocityOverrides.end(this.body);
    if (this.#pin) this.#pin.moveTo(pose, carrierBody);
    else this.#pin = new Pin(this, pose, carrierBody, mounted);
  }

  fits(pose: Pose): boolean {
    if (!this.alive) return false;
    this.#drive?.updateMethod();
    const { contacts, count } = this.findContacts(nearby, pose, 0);
    let contents: Body[] | undefined;
    for (let i = 0; i < count; i++) {
      const { other, distance } = contacts[i];
      if (distance > -RESTING_DEPTH || this.context.palms.has(other) || this.passesThrough(other)) continue;
      // What would come along is not in the way.
      contents ??= this.#drive ? findContents(this, this.parts) : jointed.find(this.context, this.body).bodies;
      if (!contents.includes(other)) return false;
    }
    return true;
  }

  dispose(): void {
    this.letGo();
    this.pin();
    this.context.exclusions.update(this.body);
    this.context.attachments.update(this.body);
    this.forget(this);
  }

  /** Jointed parts come along, except those that the app has just put somewhere itself. */
  #placeFree(pose: Pose): void {
    const { placed } = this.context;
    const { anchored, bodies } = jointed.find(this.context, this.body);
    if (bodies.length) placed.add(this.body);
    relocate(this, pose, ZERO, anchored ? [] : bodies.filter((part) => !placed.has(part)));
  }

  /** A socket that the app keeps on this body could never move if what it holds stood in the way. */
  #offerAsCarrier(): void {
    const { physics, pins } = this.context;
    if (!pins.size) return;
    const { contacts, count } = findNeighbours(nearby, physics, this.body, TOUCHING_CARRIER, this.solid.radius);
    for (let i = 0; i < count; i++) pins.get(contacts[i].other)?.considerHeld(this.body);
  }

  #isFree(): boolean {
    return !this.#drive && this.alive && this.context.physics.isDynamic(this.body);
  }

  #release(drive: Drive, launch: Launch | undefined): void {
    if (!releaseBody(drive, this.getDrawnPose(drawn), launch)) return;
    if (!launch?.position || !this.context.physics.isDynamic(this.body)) return;
    this.#releaseBlend = new ReleaseBlend(this, drawn, { linear: launch.velocity, angular: launch.angularVelocity });
  }
}
