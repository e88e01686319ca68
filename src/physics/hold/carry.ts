import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, ZERO } from '../../math/pose.js';
import { findContents } from '../assembly/contents.js';
import { relocate } from '../assembly/relocate.js';
import { HeldDrawing } from '../drawing/held-drawing.js';
import { pushAheadOfImpact } from '../flight/tunnelling.js';
import { Sweep } from '../sweep/sweep.js';
import {
  applyTwist,
  type Body,
  createTwist,
  type Motion,
  scaleTwist,
  type Twist,
  twistBetween,
} from '../world/motion.js';
import { drift } from '../world/reference-frame.js';
import { type ArmLimits, armStrength, limitVelocity, WRIST_LENGTH } from './arm.js';
import type { DriveMethod, DriveState } from './drive-state.js';
import { closingSpeed, mainObstacle, pushObstacles } from './push-obstacles.js';
import { Resistance } from './resistance.js';
import { skipTo } from './skip.js';

// Engines keep a body out of a wall only up to about this acceleration, in m/s².
const RESISTED_ACCELERATION = 100;
// In radians, and just inside what Rapier lets a body turn in one step.
const MAX_TURN_PER_STEP = 0.75;
// In the player's m/s: how fast a body that has fallen behind may come back.
const CATCH_UP_SPEED = 8;
// An engine would bounce a body that it saw arriving faster than this many m/s.
const BOUNCE_SPEED = 0.5;
// A body this many times heavier is pushed with a limited force, not batted.
const HEAVY_OBSTACLE_RATIO = 4;
// A strike takes two steps, which last about this long.
const STRIKE_SECONDS = 0.03;

const linearLimits: ArmLimits = { acceleration: 0, catchUpSpeed: 0, maxSpeed: 180 };
const angularLimits: ArmLimits = { acceleration: 0, catchUpSpeed: 90, maxSpeed: 0 };
const goal = createPose();
const actual = createPose();
const command = createTwist();
const error = createTwist();
const weight = createVec3();

/** Gives a free body the velocity that takes it toward the hand in each step, but never into an obstacle. */
export class Carry implements DriveMethod {
  readonly sweeps = true;
  /** With any ballast. */
  protected drivenMass: number;
  protected addedInertia = 0;
  protected readonly mayTeleportOnImpact: boolean = true;
  readonly #resistance: Resistance;
  readonly #sweep: Sweep;
  readonly #drawing: HeldDrawing;
  /** Whether it has reached an obstacle that is still in its way. */
  #pressed = false;
  /** How fast it was nearing that obstacle, before the drive or the engine braked it to a stop there. */
  #approachSpeed = 0;
  /** The body's place, with the velocity that it was given for the last step. */
  readonly #commanded: Motion;
  /** Whether loose bodies are stuck in its way, and so count as obstacles. */
  #jammed = false;
  /** Whether the latest sweep came near any loose body. */
  #nearLoose = false;
  #struckAt = Number.NEGATIVE_INFINITY;

  constructor(protected readonly state: DriveState) {
    this.drivenMass = state.mass;
    this.#commanded = { ...state.motion, ...createTwist() };
    state.swept.context.physics.getVelocity(this.#commanded.linear, this.#commanded.angular, state.swept.body);
    this.#resistance = new Resistance(state);
    this.#sweep = new Sweep(state.swept, this.#isObstacle, state.rigVelocity);
    this.#drawing = new HeldDrawing(state, this.#isObstacle);
  }

  get carriedMass(): number {
    return this.state.mass;
  }

  get stalledSteps(): number {
    return this.#resistance.stalledSteps;
  }

  get striking(): boolean {
    const { body, context } = this.state.swept;
    context.physics.getVelocity(error.linear, error.angular, body);
    return context.clock.time - this.#struckAt < STRIKE_SECONDS || this.#resistance.showsContact(error.linear);
  }

  get #strength(): number {
    return armStrength(this.state.breakForce) * this.state.forceScale;
  }

  step(): number {
    const { motion, stepEnd, grip, scale, rigVelocity, swept } = this.state;
    this.#resistance.update();
    this.#jammed ||= this.#resistance.resisted;
    this.#findGoal();
    const stuckAt = this.#resistance.heldBack
      ? drift(actual, motion.pose, rigVelocity, swept.context.clock.step)
      : goal;
    twistBetween(error, this.#resistance.heldBack || this.#pressed ? stuckAt : stepEnd, stepEnd, grip);
    const stretch = Math.sqrt(
      vec3.squaredLength(error.linear) + (WRIST_LENGTH * scale) ** 2 * vec3.squaredLength(error.angular),
    );
    const pushing = pushObstacles(this.state, this.#sweep.planes);
    this.#jammed &&= pushing;
    this.#moveToGoal();
    if (!swept.parts.length) this.#drawing.onStep(motion.pose, goal, this.#sweep.obstacleVelocity);
    return stretch;
  }

  teleport(pose: Pose): void {
    const { swept, rigVelocity } = this.state;
    relocate(swept, pose, rigVelocity, [...swept.parts, ...findContents(swept, swept.parts)]);
    vec3.copy(this.#commanded.linear, rigVelocity);
    vec3.zero(this.#commanded.angular);
    this.#jammed = this.#pressed = false;
    this.#resistance.reset();
    this.#drawing.reset();
  }

  skipTo(pose: Pose): void {
    // What is too heavy to lift cannot be moved this way either, and is too slow to launch anything.
    if (this.carriedMass * vec3.length(this.state.gravity) > this.#strength) return;
    skipTo(pose, this.state, this.#isObstacle);
    this.#resistance.reset();
  }

  prepareDrawing(pose: Pose): void {
    this.#drawing.onSteer(pose);
  }

  adjustDrawnPose(pose: Pose): Pose {
    // Queries cannot keep the drawing out of something that only the engine feels.
    if (this.#resistance.resisted && !this.#jammed) return this.#drawing.toFrameTime(pose);
    return this.#drawing.getPose(pose);
  }

  release(pose: Pose, velocity: Twist): boolean {
    const { swept, locks } = this.state;
    const { physics, palms } = swept.context;
    const contents = findContents(swept);
    physics.getPose(actual, swept.body);
    new Sweep(swept, (other) => !palms.has(other) && !contents.includes(other)).run(pose, actual, swept.centerOfMass);
    locks.constrain(pose, swept.centerOfMass);
    relocate(swept, pose, velocity.linear, contents);
    return true;
  }

  end(): void {}

  /** Whether a neighbour has to be gone round. The others are loose: the engine deals with them, and they give way. */
  readonly #isObstacle = (other: Body | undefined): boolean => {
    const { body, context } = this.state.swept;
    const { physics, palms } = context;
    const obstacle = palms.has(other)
      ? palms.has(body)
      : this.#jammed ||
        context.isScenery(other) ||
        context.isDriven(other) ||
        physics.getMass(other) > HEAVY_OBSTACLE_RATIO * this.drivenMass ||
        physics.isJointed(other);
    this.#nearLoose ||= !obstacle;
    return obstacle;
  };

  /** Sets `goal` to where this step should end: as near to the hand as obstacles and the arm's strength allow. */
  #findGoal(): void {
    const { swept, motion, stepEnd, grip, locks } = this.state;
    const { step } = swept.context.clock;
    const sweep = this.#sweep;
    this.#nearLoose = false;
    sweep.lookahead = step;
    const blocked = sweep.run(copyPose(goal, stepEnd), motion.pose, grip);
    if (!blocked || this.#pressed) this.#approachSpeed = 0;
    else this.#approachSpeed = Math.max(this.#approachSpeed, closingSpeed(this.#commanded, sweep.planes));
    // A body that cannot reach the goal in this step takes another way, which has to be clear too.
    const stopped = this.#findCommand(blocked)
      ? sweep.run(applyTwist(goal, motion.pose, command, swept.centerOfMass, step), motion.pose, grip)
      : blocked;
    if (stopped) locks.constrain(goal, grip);
    else sweep.planes.count = 0;
    this.#pressed = stopped || (this.#pressed && blocked);
  }

  /** Sets `command` to the velocity toward the goal that the arm can manage. Says whether that falls short. */
  #findCommand(blocked: boolean): boolean {
    const { swept, motion, stepStart, stepEnd, mass, gravity } = this.state;
    const { clock } = swept.context;
    const { resisted } = this.#resistance;
    if (blocked) {
      const { obstacleVelocity } = this.#sweep;
      vec3.copy(command.linear, obstacleVelocity);
      vec3.zero(command.angular);
      twistBetween(error, motion.pose, drift(actual, goal, obstacleVelocity, -clock.step), swept.centerOfMass);
    } else {
      scaleTwist(command, twistBetween(command, stepStart, stepEnd, swept.centerOfMass), 1 / clock.step);
      twistBetween(error, motion.pose, stepStart, swept.centerOfMass);
    }
    this.#setLimits(resisted);
    vec3.scale(weight, gravity, resisted ? 0 : mass / this.drivenMass);
    const limited = limitVelocity(command.linear, error.linear, motion.linear, weight, clock, linearLimits);
    return limitVelocity(command.angular, error.angular, motion.angular, ZERO, clock, angularLimits) || limited;
  }

  #setLimits(resisted: boolean): void {
    const { swept, mass, gravity, scale, forceScale, maxForce } = this.state;
    const partsWeight = (this.carriedMass - mass) * vec3.length(gravity);
    const force = resisted
      ? Math.min(maxForce + partsWeight, this.#strength, RESISTED_ACCELERATION * forceScale * this.drivenMass)
      : this.#strength;
    linearLimits.acceleration = force / this.drivenMass;
    linearLimits.catchUpSpeed = CATCH_UP_SPEED * scale;
    // The body's own inertia is taken to be that of a rod that reaches this far each way.
    const radius = Math.max(swept.solid.radius, swept.innerRadius);
    const torqueArm = this.addedInertia ? WRIST_LENGTH * scale : Math.min(WRIST_LENGTH * scale, radius);
    angularLimits.acceleration = (force * torqueArm) / ((mass * radius ** 2) / 3 + this.addedInertia);
    angularLimits.maxSpeed = Math.min(angularLimits.catchUpSpeed, MAX_TURN_PER_STEP / swept.context.clock.step);
  }

  /** Gives the body the velocity that ends the step at `goal`, and reports what it hits on the way. */
  #moveToGoal(): void {
    const { swept, motion, scale } = this.state;
    const { physics, clock } = swept.context;
    const { planes, obstacleVelocity } = this.#sweep;
    const arrivalSpeed = closingSpeed(motion, planes);
    scaleTwist(motion, twistBetween(command, motion.pose, goal, swept.centerOfMass), 1 / clock.step);
    const obstacleImpact = Math.max(arrivalSpeed, closingSpeed(motion, planes));
    const looseImpact = this.#nearLoose ? pushAheadOfImpact(swept, motion, this.#isObstacle) : undefined;
    if (looseImpact) this.#struckAt = clock.time;
    if (looseImpact) this.state.reportImpact(looseImpact.speed, looseImpact.other);
    const speed = Math.max(obstacleImpact, this.#pressed ? this.#approachSpeed : 0);
    if (speed) this.state.reportImpact(speed, mainObstacle(planes));
    // An engine would bounce a body that it saw arriving fast, or take a tight turn along a surface for a collision.
    const turnsHard = this.#pressed && vec3.length(command.angular) * swept.turnRadius > swept.innerRadius;
    const arrivesFast = obstacleImpact > BOUNCE_SPEED * Math.min(1, scale);
    if ((arrivesFast || turnsHard) && !looseImpact && this.mayTeleportOnImpact) {
      physics.setPose(swept.body, drift(actual, goal, obstacleVelocity, -clock.step));
      vec3.copy(motion.linear, obstacleVelocity);
      vec3.zero(motion.angular);
    }
    physics.setVelocity(swept.body, motion.linear, motion.angular);
    scaleTwist(this.#commanded, motion, 1);
    this.#resistance.expect(goal, motion.linear);
  }
}
