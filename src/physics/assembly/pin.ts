import { vec3 } from 'gl-matrix';
import {
  blendPoses,
  composePoses,
  copyPose,
  createPose,
  createVec3,
  type Pose,
  relativePose,
  type Vec3,
  ZERO,
} from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import type { SweptBody } from '../sweep/swept-body.js';
import type { ActivePin } from '../world/context.js';
import {
  applyTwist,
  type Body,
  createMotion,
  createTwist,
  readMotion,
  roundingAt,
  scaleTwist,
  travelOf,
  twistBetween,
} from '../world/motion.js';
import { drift, movesWith } from '../world/reference-frame.js';
import { CarrierFinder } from './carrier-finder.js';
import { findContents } from './contents.js';
import { JointedParts } from './joints.js';
import { relocate } from './relocate.js';

/** A body that a socket is known to ride on. */
export interface Carrier extends SweptBody {
  getDrawnPose(out: Pose): Pose;
  /** What it rides on itself. */
  readonly carrier: Carrier | undefined;
}

// A new pose that is this many metres off the body's course is a jump, which pushes nothing on the way.
const JUMP_DISTANCE = 0.03;
// A mount's poses are real motion, unless one moves some part of the body this many metres off its course.
const MOUNTED_JUMP_DISTANCE = 0.25;
// A pose may be set ahead of its frame, so the course is followed for this many frames more.
const FRAMES_AHEAD = 1.5;

const start = createPose();
const end = createPose();
const motion = createMotion();
const velocity = createTwist();
const offCourse = createVec3();
const impliedVelocity = createVec3();
const lastVelocity = createVec3();
const jointed = new JointedParts();

/**
 * Keeps a body in a socket. The body is kinematic, and is moved by velocity wherever its socket moves steadily, so that
 * it bears what lies on it and meets other bodies at the right speed.
 */
export class Pin implements ActivePin {
  /** Where the socket wants it at the latest frame. */
  readonly pose = createPose();
  carrier: Carrier | undefined;
  /** Its pose in the frame of `carrier`. */
  readonly #onCarrier = createPose();
  /** Where on the carrier the latest step was to leave it. A mounted body gets from there to `#onCarrier` by velocity. */
  readonly #steppedOnCarrier = createPose();
  /** The carrier, and whatever that rides on in turn. */
  #chain: Carrier[] = [];
  /** Their bodies, with all that is jointed to them. */
  #attached: Body[] = [];
  readonly #finder: CarrierFinder;
  /** Where the latest step was to leave it, and how fast it was going. */
  readonly #stepEnd = createPose();
  readonly #velocity = createVec3();
  /** How fast its socket seems to be going. After a jump that is only a guess, which the next pose has to confirm. */
  readonly #course = createVec3();
  /** Whether it moved in the latest step. The first move after a rest is always a jump. */
  #moving = true;
  /** A jump counts as a move until the end of its frame. */
  #justJumped = false;
  readonly #restoreSettings: () => void;

  constructor(
    private readonly swept: SweptBody,
    pose: Pose,
    carrier: Carrier | undefined,
    readonly mounted: boolean,
  ) {
    const { body, context } = swept;
    context.physics.getVelocity(this.#velocity, velocity.angular, body);
    this.#finder = new CarrierFinder(swept);
    this.#restoreSettings = context.physics.override(body, 'pinned');
    context.pins.set(body, this);
    copyPose(this.pose, pose);
    this.#setCarrier(carrier);
    this.#jump();
    if (carrier) {
      relativePose(this.#steppedOnCarrier, carrier.getDrawnPose(start), pose);
      this.moveTo(pose, carrier);
    } else if (!mounted) this.#finder.search(ZERO, ZERO);
  }

  moveTo(pose: Pose, carrier: Carrier | undefined): void {
    const { clock, movingPins } = this.swept.context;
    this.#setCarrier(carrier);
    if (carrier) {
      relativePose(this.#onCarrier, carrier.getDrawnPose(start), copyPose(this.pose, pose));
      if (!this.mounted || this.#travelBetween(this.#steppedOnCarrier, this.#onCarrier) > MOUNTED_JUMP_DISTANCE) {
        copyPose(this.#steppedOnCarrier, this.#onCarrier);
      }
      this.#catchUpWith(carrier);
    } else if (this.#differs(this.pose, pose)) {
      const continues = this.mounted ? this.#isSmooth(pose) : this.#moving && this.#isOnCourse(pose, JUMP_DISTANCE);
      vec3.scale(
        impliedVelocity,
        vec3.subtract(impliedVelocity, pose.position, this.pose.position),
        1 / clock.frameSeconds,
      );
      copyPose(this.pose, pose);
      if (!continues) this.#jump(impliedVelocity);
    } else return;
    movingPins.add(this);
  }

  getDrawnPose(out: Pose): Pose {
    return this.carrier?.alive
      ? composePoses(out, this.carrier.getDrawnPose(out), this.#onCarrier)
      : copyPose(out, this.pose);
  }

  considerHeld(other: Body): void {
    if (this.carrier || this.mounted) return;
    this.#finder.considerHeld(other);
    this.swept.context.movingPins.add(this);
  }

  /** A body with no known carrier moves before the drives do, so that their sweeps see where it is going. */
  beforeDrives(): void {
    const { clock, movingPins } = this.swept.context;
    if (this.carrier || !this.swept.alive) return;
    copyPose(start, this.#stepEnd);
    blendPoses(this.#stepEnd, start, this.pose, clock.share);
    vec3.copy(lastVelocity, this.#velocity);
    const moved = this.#travel(start, this.#stepEnd);
    if (!this.mounted) this.#finder.update(lastVelocity, this.#velocity);
    if (moved || !this.#justJumped) vec3.copy(this.#course, this.#velocity);
    this.#moving = moved || this.#justJumped;
    this.#justJumped &&= clock.share < 1;
    if (!this.#moving && !this.#finder.hasCarrier) movingPins.delete(this);
  }

  /** A body with a known carrier goes wherever that is now going. */
  afterDrives(): void {
    const { carrier, swept } = this;
    if (!carrier?.alive || !swept.alive) return;
    const { physics, clock } = swept.context;
    readMotion(motion, physics, carrier.body);
    const stepped = this.#steppedOnCarrier;
    composePoses(start, motion.pose, stepped);
    blendPoses(stepped, stepped, this.#onCarrier, clock.share);
    composePoses(end, applyTwist(end, motion.pose, motion, carrier.centerOfMass, clock.step), stepped);
    this.#travel(start, copyPose(this.#stepEnd, end));
  }

  end(): void {
    const { body, context } = this.swept;
    context.pins.delete(body);
    context.movingPins.delete(this);
    this.#restoreSettings();
    // Only a dynamic body may go on as its socket was moving.
    if (this.swept.alive && !context.physics.isDynamic(body)) context.physics.setVelocity(body, ZERO, ZERO);
    this.#finder.clear();
    this.#setCarrier(undefined);
  }

  #setCarrier(carrier: Carrier | undefined): void {
    if (this.#isChainOf(carrier)) return;
    const { body, context, solid } = this.swept;
    const before = this.#attached;
    this.carrier = carrier;
    this.#chain = [];
    for (let link = carrier; link; link = link.carrier) this.#chain.push(link);
    this.#attached = this.#chain.flatMap((link) =>
      link.alive ? [link.body, ...jointed.find(context, link.body).bodies] : [],
    );
    this.#finder.clear();
    for (const other of this.#attached) context.attachments.attach(body, solid.radius, other);
    for (const other of before) if (!this.#attached.includes(other)) context.attachments.detach(body, other);
  }

  #isChainOf(carrier: Carrier | undefined): boolean {
    let count = 0;
    for (let link = carrier; link; link = link.carrier) if (this.#chain[count++] !== link) return false;
    return count === this.#chain.length;
  }

  #differs(pose: Pose, other: Pose): boolean {
    return this.#travelBetween(pose, other) > roundingAt(pose.position);
  }

  #travelBetween(pose: Pose, other: Pose): number {
    return travelOf(twistBetween(velocity, pose, other, ZERO), this.swept.solid.radius);
  }

  #isSmooth(pose: Pose): boolean {
    const turn = this.#travelBetween(this.pose, pose) - vec3.distance(this.pose.position, pose.position);
    return this.#isOnCourse(pose, MOUNTED_JUMP_DISTANCE - turn);
  }

  #isOnCourse({ position }: Pose, within: number): boolean {
    const { clock } = this.swept.context;
    vec3.subtract(offCourse, position, this.#stepEnd.position);
    const seconds = vec3.dot(offCourse, this.#course) / vec3.squaredLength(this.#course) || 0;
    const latest = clock.behind + FRAMES_AHEAD * clock.frameSeconds;
    return vec3.length(vec3.scaleAndAdd(offCourse, offCourse, this.#course, -clamp(seconds, 0, latest))) < within;
  }

  /** Puts the body at `pose` at once. One that was travelling with the player goes on doing so. */
  #jump(course: Vec3 = ZERO): void {
    const { clock, rigVelocity, movingPins } = this.swept.context;
    const travels = movesWith(this.#velocity, rigVelocity);
    vec3.copy(this.#velocity, travels ? rigVelocity : ZERO);
    vec3.copy(this.#course, travels ? rigVelocity : course);
    this.#relocate(drift(this.#stepEnd, this.pose, this.#velocity, -clock.behind));
    this.#moving = this.#justJumped = true;
    movingPins.add(this);
  }

  /** Follows a carrier that has been teleported. */
  #catchUpWith(carrier: Carrier): void {
    const { physics } = this.swept.context;
    composePoses(end, readMotion(motion, physics, carrier.body).pose, this.#steppedOnCarrier);
    physics.getPose(start, this.swept.body);
    if (vec3.distance(start.position, end.position) < JUMP_DISTANCE) return;
    vec3.copy(this.#velocity, motion.linear);
    this.#relocate(end);
  }

  #relocate(pose: Pose): void {
    const { body, context } = this.swept;
    const parts = jointed.find(context, body).anchored ? [] : [...jointed.bodies];
    const contents = findContents(this.swept, parts);
    relocate(this.swept, pose, this.#velocity, [...parts, ...contents]);
  }

  /** Has the coming step take the body from one pose to another. Says whether they differ. */
  #travel(from: Pose, to: Pose): boolean {
    const { body, context, centerOfMass } = this.swept;
    const { physics, clock } = context;
    const moves = this.#differs(from, to);
    readMotion(motion, physics, body);
    // A body that is at rest in its place is left asleep.
    if (!moves && travelOf(motion, 1) === 0 && !this.#differs(motion.pose, from)) return false;
    scaleTwist(velocity, twistBetween(velocity, from, to, centerOfMass), moves ? 1 / clock.step : 0);
    physics.setPose(body, from);
    physics.setVelocity(body, velocity.linear, velocity.angular);
    vec3.copy(this.#velocity, velocity.linear);
    return moves;
  }
}
