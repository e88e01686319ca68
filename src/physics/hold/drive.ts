import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createVec3, type Pose, toLocal, type Vec3 } from '../../math/pose.js';
import type { SweptBody } from '../sweep/swept-body.js';
import type { ActiveDrive } from '../world/context.js';
import { type Body, readMotion } from '../world/motion.js';
import { Carry } from './carry.js';
import { type DriveMethod, DriveState } from './drive-state.js';
import { Pull } from './pull.js';

// The force of a hold is that of a spring of this many N/m between the hand and where the body is stuck.
const STIFFNESS = 750;
// The force must stay above the breaking force for this long.
const BREAK_SECONDS = 0.05;

/** Makes a body follow a hand for the length of one hold. */
export class Drive implements ActiveDrive {
  readonly body: Body;
  readonly state: DriveState;
  method: DriveMethod;
  /** Whether the hold has been strained past its breaking force. */
  broken = false;
  #overloadedSeconds = 0;
  readonly #restoreSettings: () => void;

  constructor(private readonly swept: SweptBody) {
    const { body, context } = swept;
    const { physics } = context;
    const gravity = createVec3();
    physics.getGravity(gravity, body);
    this.body = body;
    this.#restoreSettings = physics.override(body, 'held');
    this.state = new DriveState(swept, physics.getMass(body) || 1);
    vec3.copy(this.state.gravity, gravity);
    physics.getCenterOfMass(swept.centerOfMass, body);
    physics.getPose(this.state.target, body);
    this.method = this.#chooseMethod();
    this.restart(this.state.target);
    context.drives.push(this);
    context.exclusions.begin(swept);
  }

  get stalledSteps(): number {
    return this.method.stalledSteps;
  }

  /** For a body that has just been put at `pose`. */
  restart(pose: Pose): void {
    copyPose(this.state.stepEnd, copyPose(this.state.target, pose));
    this.#overloadedSeconds = 0;
    this.method.restart();
  }

  steer(target: Pose, grip: Vec3, breakForce: number, leapt: boolean): void {
    const { state } = this;
    copyPose(state.target, target);
    if (leapt) copyPose(state.stepEnd, target);
    toLocal(state.grip, target, grip);
    state.breakForce = breakForce;
    // The app may add or remove a joint in the middle of a hold.
    if (this.swept.alive) this.method = this.#chooseMethod(this.method);
  }

  beforeStep(): void {
    const { state, swept } = this;
    const { physics, clock } = swept.context;
    if (!swept.alive) return;
    readMotion(state.motion, physics, this.body);
    copyPose(state.stepStart, state.stepEnd);
    blendPoses(state.stepEnd, state.stepEnd, state.target, clock.share);
    const force = this.method.step() * STIFFNESS;
    this.#overloadedSeconds = force > state.breakForce ? this.#overloadedSeconds + clock.step : 0;
    this.broken ||= this.#overloadedSeconds >= BREAK_SECONDS;
  }

  end(): void {
    const { drives, exclusions } = this.swept.context;
    drives.splice(drives.indexOf(this), 1);
    this.#restoreSettings();
    exclusions.end(this.swept);
  }

  /** The one place that decides how the body is driven. */
  #chooseMethod(current?: DriveMethod): DriveMethod {
    const Method = this.swept.context.physics.isJointed(this.body) ? Pull : Carry;
    return current instanceof Method ? current : new Method(this.state);
  }
}
