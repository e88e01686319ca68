import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, toLocal, type Vec3, ZERO } from '../../math/pose.js';
import { JointedParts } from '../assembly/joints.js';
import type { RigMotion } from '../dynamics.js';
import type { SweptBody } from '../sweep/swept-body.js';
import type { ActiveDrive } from '../world/context.js';
import { type Body, readMotion } from '../world/motion.js';
import { drift, movesWith } from '../world/reference-frame.js';
import { AssemblyCarry } from './assembly-carry.js';
import { Carry } from './carry.js';
import { type DriveMethod, DriveState } from './drive-state.js';
import { HandPath } from './hand-path.js';
import { Pull } from './pull.js';

// The force of a hold is that of a spring between the hand and where the body is stuck. This is its stiffness, in
// newtons for each of the player's metres.
const STIFFNESS = 750;
// The force must stay above the breaking force for this long.
const BREAK_SECONDS = 0.05;
// A player who has sent no frame for this many seconds may have stopped.
const SILENCE_SECONDS = 0.5;

const jointed = new JointedParts();
const pose = createPose();

/** Makes a body follow a hand for the length of one hold. */
export class Drive implements ActiveDrive {
  readonly body: Body;
  readonly state: DriveState;
  method: DriveMethod;
  /** Whether the hold has been strained past its breaking force. */
  broken = false;
  /** The force in the latest step, as a share of the breaking force. */
  strain = 0;
  readonly #path: HandPath;
  /** The latest target, before the body's locks changed it, and how many metres they moved it. */
  readonly #wanted = createPose();
  #lockedDistance = 0;
  /** As the frames measure it. */
  readonly #rigVelocity = createVec3();
  /** For how long the target has travelled on without a frame from its player. */
  #silentSeconds = 0;
  /** Whether it has been steered since the world's time last moved on. */
  #steered = false;
  /** Whether its player's frames come just before the world's time moves on, and so are meant for the new time. */
  #steersEarly = false;
  #overloadedSeconds = 0;
  readonly #restoreSettings: () => void;

  constructor(private readonly swept: SweptBody) {
    const { body, context } = swept;
    const { physics } = context;
    const gravity = createVec3();
    physics.getGravity(gravity, body);
    this.body = body;
    this.#restoreSettings = physics.override(body, 'held');
    this.state = new DriveState(swept, physics.getMass(body) || 1, gravity);
    vec3.copy(this.state.rigVelocity, context.rigVelocity);
    physics.getCenterOfMass(swept.centerOfMass, body);
    physics.getPose(this.#wanted, body);
    this.#path = new HandPath(this.state);
    this.#path.restart(copyPose(this.state.target, this.#wanted));
    context.drives.push(this);
    context.exclusions.begin(swept);
    this.method = this.#chooseMethod();
  }

  get stalledSteps(): number {
    return this.method.stalledSteps;
  }

  /** The app may change joints and locks, or remove a part, at any time in a hold. */
  updateMethod(): void {
    this.state.locks.update();
    this.swept.canTurn = this.state.locks.turnsFreely;
    this.method = this.#chooseMethod(this.method);
  }

  /** Puts the body at once where the hand wants it at the latest frame. */
  teleport(target: Pose): void {
    const { state } = this;
    this.updateMethod();
    state.locks.constrainTeleport(copyPose(state.target, target), this.#wanted, state.grip);
    copyPose(this.#wanted, target);
    this.method.teleport(drift(pose, state.target, state.rigVelocity, -this.swept.context.clock.behind));
    this.#path.restart(pose);
    this.#overloadedSeconds = 0;
  }

  steer(target: Pose, grip: Vec3, breakForce: number, jumped: boolean, rig: RigMotion): void {
    const { state } = this;
    const { clock } = this.swept.context;
    copyPose(state.target, copyPose(this.#wanted, target));
    toLocal(state.grip, target, grip);
    this.#steered = true;
    this.#steersEarly ||= clock.stepped;
    this.#silentSeconds = 0;
    state.breakForce = breakForce;
    state.scale = this.swept.rigScale = rig.scale;
    vec3.copy(this.#rigVelocity, rig.velocity);
    this.#updateRigVelocity();
    this.updateMethod();
    if (this.method.sweeps) this.#lockedDistance = state.locks.constrain(state.target, state.grip);
    const skipTo = this.#path.follow(jumped);
    if (!skipTo) return;
    this.method.skipTo(copyPose(pose, skipTo));
    this.#path.skip(skipTo, pose);
  }

  /** Until its player's next frame comes, the target travels on with that player's rig. */
  advance(): void {
    const { target, rigVelocity } = this.state;
    const { clock, rigVelocity: keeperVelocity } = this.swept.context;
    const isCurrent = this.#steered && this.#steersEarly;
    this.#steered = false;
    if (isCurrent) return;
    if (this.#silentSeconds > SILENCE_SECONDS) {
      // A player who shared a vehicle with the one who keeps the time is still in it.
      const velocity = movesWith(rigVelocity, keeperVelocity) ? keeperVelocity : ZERO;
      vec3.scale(this.#rigVelocity, vec3.copy(rigVelocity, velocity), 1 / clock.speedFactor);
    }
    this.#silentSeconds += clock.frameSeconds;
    drift(target, target, rigVelocity, clock.frameSeconds / clock.speedFactor);
  }

  beforeStep(): void {
    const { state, swept } = this;
    const { physics, clock } = swept.context;
    if (this.#steered) this.#steersEarly = false;
    if (!swept.alive) return;
    if (!swept.parts.every(physics.exists, physics)) this.updateMethod();
    readMotion(state.motion, physics, this.body);
    this.#updateRigVelocity();
    this.#path.step();
    const force = (Math.max(this.method.step(), this.#lockedDistance) / state.scale) * STIFFNESS;
    this.strain = force / state.breakForce;
    this.#overloadedSeconds = force > state.breakForce ? this.#overloadedSeconds + clock.step : 0;
    this.broken ||= this.#overloadedSeconds >= BREAK_SECONDS;
  }

  end(): void {
    const { drives, exclusions } = this.swept.context;
    drives.splice(drives.indexOf(this), 1);
    this.method.end();
    this.swept.parts = [];
    this.swept.canTurn = true;
    this.#restoreSettings();
    exclusions.end(this.swept);
  }

  #updateRigVelocity(): void {
    vec3.scale(this.state.rigVelocity, this.#rigVelocity, this.swept.context.clock.speedFactor);
  }

  /** The one place that decides how the body is driven. */
  #chooseMethod(current?: DriveMethod): DriveMethod {
    const { swept, state } = this;
    const { bodies, anchored, mass } = jointed.find(swept.context, this.body);
    const Method = anchored || this.#isCarriedByOtherHand(bodies) ? Pull : bodies.length ? AssemblyCarry : Carry;
    let unchanged = current?.constructor === Method && bodies.length === swept.parts.length;
    for (let i = 0; unchanged && i < bodies.length; i++) unchanged = bodies[i] === swept.parts[i];
    if (current && unchanged) return current;
    current?.end();
    swept.parts = [...bodies];
    this.#lockedDistance = 0;
    return new Method(state, mass);
  }

  /** The first hand on an assembly carries it, and a later one pulls its own part, as on the slide of a pistol. */
  #isCarriedByOtherHand(parts: readonly Body[]): boolean {
    const { drives } = this.swept.context;
    for (let i = 0; drives[i] !== this; i++) if (parts.includes(drives[i].body)) return true;
    return false;
  }
}
