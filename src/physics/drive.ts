import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createPose, createVec3, type Pose, toLocal, type Vec3 } from '../math/pose.js';
import { carry } from './carry.js';
import type { StepPose } from './drawing.js';
import { rejoin, separate } from './exclusion.js';
import { createMotion, readMotion } from './motion.js';
import { pull } from './pull.js';
import type { Obstacles } from './slide.js';
import { type Body, findDrive, type Rigid } from './space.js';

// The force of a hold is that of a spring of this many N/m between the hand and where the body is stuck.
const STIFFNESS = 750;
const TEARING_SECONDS = 0.05;
// What is this many times heavier is leant on, not batted.
const HEAVIER = 4;
// A touch slower than this many m/s, or this soon after a reported one, is no new impact.
const FAINTEST_IMPACT = 0.15;
const IMPACT_SECONDS = 0.1;

/** Makes a body follow a hand for the length of one hold. */
export class Drive implements Obstacles {
  readonly ahead = true;
  /** Where the hand wants the body at the latest frame, and at the end and the start of the latest step. */
  readonly target: Pose = createPose();
  readonly aim: Pose = createPose();
  readonly lastAim: Pose = createPose();
  /** Where the hand is, in the body's frame. */
  readonly grip: Vec3 = createVec3();
  /** The body as the latest step found it. */
  readonly motion = createMotion();
  /** Where the latest step was meant to leave its centre of mass, and how fast. */
  readonly expected = { center: createVec3(), velocity: createVec3(), known: false };
  readonly gravity: Vec3 = createVec3();
  readonly mass: number;
  /** Finding where to draw it costs queries, so the answer is kept until the hand or the world moves. */
  readonly drawn: StepPose = { ...createPose(), step: -1 };
  breakForce = Number.POSITIVE_INFINITY;
  /** How far, in metres, something kept it from the hand in the latest step. */
  stretch = 0;
  /** Whether the latest slide came near anything loose. */
  nearLoose = false;
  torn = false;
  /** Whether it has reached something firm that is still in its way. */
  pressed = false;
  /** For how many steps in a row the engine has held it back. */
  resisted = 0;
  /** Whether loose things are stuck in its way, and so are leant on. */
  jammed = false;
  /** For how many steps in a row the world has not moved at all. */
  stalled = 0;
  impact = 0;
  /** When it last met something loose. */
  battedAt = Number.NEGATIVE_INFINITY;
  #strained = 0;
  #impactAt = Number.NEGATIVE_INFINITY;
  readonly #restore: () => void;

  constructor(readonly rigid: Rigid) {
    const { body, space } = rigid;
    space.physics.getGravity(this.gravity, body);
    this.#restore = space.physics.override(body, 'held');
    this.mass = space.physics.getMass(body) || 1;
    space.physics.getCenterOfMass(rigid.centerOfMass, body);
    space.physics.getPose(this.target, body);
    this.restart(this.target);
    space.drives.push(this);
    separate(rigid);
  }

  /** Forgets where the body was. */
  restart(pose: Pose): void {
    copyPose(this.aim, copyPose(this.target, pose));
    this.expected.known = this.jammed = this.pressed = false;
    this.resisted = this.#strained = 0;
    this.drawn.step = -1;
  }

  steer(target: Pose, grip: Vec3, breakForce: number, leapt: boolean): void {
    copyPose(this.target, target);
    if (leapt) copyPose(this.aim, target);
    toLocal(this.grip, target, grip);
    this.breakForce = breakForce;
    this.drawn.step = -1;
  }

  /** Whether a neighbour has to be gone round. The engine deals with the others, and they give way. */
  stops(other: Body | undefined): boolean {
    const { space } = this.rigid;
    const { physics } = space;
    const firm = space.palms.has(other)
      ? space.palms.has(this.rigid.body)
      : this.jammed ||
        space.scenery.stops(other) ||
        !!findDrive(space, other) ||
        physics.getMass(other) > HEAVIER * this.mass ||
        physics.isJointed(other);
    this.nearLoose ||= !firm;
    return firm;
  }

  hit(speed: number): void {
    const { time } = this.rigid.space.clock;
    if (speed < FAINTEST_IMPACT || (time - this.#impactAt < IMPACT_SECONDS && !this.impact)) return;
    this.impact = Math.max(this.impact, speed);
    this.#impactAt = time;
  }

  beforeStep(): void {
    const { body, space } = this.rigid;
    const { physics, clock } = space;
    if (!this.rigid.alive) return;
    readMotion(this.motion, physics, body);
    copyPose(this.lastAim, this.aim);
    blendPoses(this.aim, this.aim, this.target, clock.share);
    if (physics.isJointed(body)) pull(this);
    else carry(this);
    this.#strained = this.stretch * STIFFNESS > this.breakForce ? this.#strained + clock.step : 0;
    this.torn ||= this.#strained >= TEARING_SECONDS;
    vec3.copy(this.expected.velocity, this.motion.linear);
  }

  end(): void {
    const { space } = this.rigid;
    space.drives.splice(space.drives.indexOf(this), 1);
    this.#restore();
    rejoin(space);
  }
}
