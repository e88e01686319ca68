import { vec3 } from 'gl-matrix';
import { copyPose, createPose, type Pose, ZERO } from '../../math/pose.js';
import { HeldDrawing } from '../drawing/held-drawing.js';
import { pushAheadOfImpact } from '../flight/tunnelling.js';
import { createSolidSweep, Sweep } from '../sweep/sweep.js';
import { applyTwist, type Body, createTwist, scaleTwist, twistBetween } from '../world/motion.js';
import { type ArmLimits, armStrength, limitVelocity, WRIST_LENGTH } from './arm.js';
import type { DriveMethod, DriveState } from './drive-state.js';
import { closingSpeed, pushObstacles } from './push-obstacles.js';
import { Resistance } from './resistance.js';

// Engines keep a body out of a wall only up to about this acceleration, in m/s².
const RESISTED_ACCELERATION = 100;
// In radians, and just inside what Rapier lets a body turn in one step.
const MAX_TURN_PER_STEP = 0.75;
// An engine would bounce a body that it saw arriving faster than this many m/s.
const BOUNCE_SPEED = 0.5;
// A body this many times heavier is pushed with a limited force, not batted.
const HEAVY_OBSTACLE_RATIO = 4;
// A strike takes two steps, which last about this long.
const STRIKE_SECONDS = 0.03;

const linearLimits: ArmLimits = { acceleration: 0, catchUpSpeed: 8, maxSpeed: 150 };
const angularLimits: ArmLimits = { acceleration: 0, catchUpSpeed: 90, maxSpeed: 0 };
const goal = createPose();
const actual = createPose();
const command = createTwist();
const error = createTwist();

/** Gives a free body the velocity that takes it toward the hand in each step, but never into an obstacle. */
export class Carry implements DriveMethod {
  readonly sweeps = true;
  readonly #resistance: Resistance;
  readonly #sweep: Sweep;
  readonly #drawing: HeldDrawing;
  /** Whether it has reached an obstacle that is still in its way. */
  #pressed = false;
  /** Whether loose bodies are stuck in its way, and so count as obstacles. */
  #jammed = false;
  /** Whether the latest sweep came near any loose body. */
  #nearLoose = false;
  #struckAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly state: DriveState) {
    this.#resistance = new Resistance(state);
    this.#sweep = new Sweep(state.swept, this.#isObstacle);
    this.#drawing = new HeldDrawing(state, this.#isObstacle);
  }

  get stalledSteps(): number {
    return this.#resistance.stalledSteps;
  }

  get striking(): boolean {
    const { body, context } = this.state.swept;
    context.physics.getVelocity(error.linear, error.angular, body);
    return context.clock.time - this.#struckAt < STRIKE_SECONDS || this.#resistance.showsContact(error.linear);
  }

  restart(): void {
    this.#jammed = this.#pressed = false;
    this.#resistance.reset();
    this.#drawing.reset();
  }

  step(): number {
    const { motion, stepEnd, grip } = this.state;
    this.#resistance.update();
    this.#jammed ||= this.#resistance.resisted;
    this.#findGoal();
    twistBetween(error, this.#resistance.resisted ? motion.pose : this.#pressed ? goal : stepEnd, stepEnd, grip);
    const stretch = Math.sqrt(vec3.squaredLength(error.linear) + WRIST_LENGTH ** 2 * vec3.squaredLength(error.angular));
    const pushing = pushObstacles(this.state, this.#sweep.planes);
    this.#jammed &&= pushing;
    this.#moveToGoal();
    this.#drawing.onStep(motion.pose, goal);
    return stretch;
  }

  prepareDrawing(pose: Pose): void {
    this.#drawing.onSteer(pose);
  }

  adjustDrawnPose(pose: Pose): Pose {
    // Queries cannot keep the drawing out of something that only the engine feels.
    if (this.#resistance.resisted && !this.#jammed) return pose;
    return this.#drawing.getPose(pose);
  }

  moveForRelease(pose: Pose): boolean {
    const { swept } = this.state;
    const { physics } = swept.context;
    physics.getPose(actual, swept.body);
    createSolidSweep(swept).run(pose, actual, swept.centerOfMass);
    physics.setPose(swept.body, pose);
    return true;
  }

  /** Whether a neighbour has to be gone round. The others are loose: the engine deals with them, and they give way. */
  readonly #isObstacle = (other: Body | undefined): boolean => {
    const { swept, mass } = this.state;
    const { context } = swept;
    const { physics, palms } = context;
    const obstacle = palms.has(other)
      ? palms.has(swept.body)
      : this.#jammed ||
        context.isScenery(other) ||
        context.isDriven(other) ||
        physics.getMass(other) > HEAVY_OBSTACLE_RATIO * mass ||
        physics.isJointed(other);
    this.#nearLoose ||= !obstacle;
    return obstacle;
  };

  /** Sets `goal` to where this step should end: as near to the hand as obstacles and the arm's strength allow. */
  #findGoal(): void {
    const { swept, motion, stepEnd, grip } = this.state;
    const { step } = swept.context.clock;
    const sweep = this.#sweep;
    this.#nearLoose = false;
    sweep.lookahead = step;
    const blocked = sweep.run(copyPose(goal, stepEnd), motion.pose, grip);
    // A body that cannot reach the goal in this step takes another way, which has to be clear too.
    const stopped = this.#findCommand(blocked)
      ? sweep.run(applyTwist(goal, motion.pose, command, swept.centerOfMass, step), motion.pose, grip)
      : blocked;
    if (!stopped) sweep.planes.count = 0;
    this.#pressed = stopped || (this.#pressed && blocked);
  }

  /** Sets `command` to the velocity toward the goal that the arm can manage. Says whether that falls short. */
  #findCommand(blocked: boolean): boolean {
    const { swept, motion, stepStart, stepEnd, mass, gravity, breakForce } = this.state;
    const { clock } = swept.context;
    const { resisted } = this.#resistance;
    scaleTwist(command, twistBetween(command, stepStart, stepEnd, swept.centerOfMass), blocked ? 0 : 1 / clock.step);
    twistBetween(error, motion.pose, blocked ? goal : stepStart, swept.centerOfMass);
    linearLimits.acceleration = resisted
      ? Math.min(breakForce / mass, RESISTED_ACCELERATION)
      : armStrength(breakForce) / mass;
    // The inertia is taken to be that of a rod that reaches this far each way.
    const radius = Math.max(swept.solid.radius, swept.innerRadius);
    angularLimits.acceleration = (3 * linearLimits.acceleration * Math.min(WRIST_LENGTH, radius)) / radius ** 2;
    angularLimits.maxSpeed = Math.min(angularLimits.catchUpSpeed, MAX_TURN_PER_STEP / clock.step);
    const weight = resisted ? ZERO : gravity;
    const limited = limitVelocity(command.linear, error.linear, motion.linear, weight, clock, linearLimits);
    return limitVelocity(command.angular, error.angular, motion.angular, ZERO, clock, angularLimits) || limited;
  }

  /** Gives the body the velocity that ends the step at `goal`, and reports what it hits on the way. */
  #moveToGoal(): void {
    const { swept, motion } = this.state;
    const { physics, clock } = swept.context;
    const { planes } = this.#sweep;
    const arrivalSpeed = closingSpeed(motion, planes);
    scaleTwist(motion, twistBetween(command, motion.pose, goal, swept.centerOfMass), 1 / clock.step);
    const obstacleImpact = Math.max(arrivalSpeed, closingSpeed(motion, planes));
    const looseImpact = this.#nearLoose ? pushAheadOfImpact(swept, motion, this.#isObstacle) : 0;
    if (looseImpact) this.#struckAt = clock.time;
    if (obstacleImpact || looseImpact) this.state.reportImpact(Math.max(obstacleImpact, looseImpact));
    // An engine would bounce a body that it saw arriving fast, or take a tight turn along a surface for a collision.
    const turnsHard = this.#pressed && vec3.length(command.angular) * swept.turnRadius > swept.innerRadius;
    if ((obstacleImpact > BOUNCE_SPEED || turnsHard) && !looseImpact) {
      physics.setPose(swept.body, goal);
      scaleTwist(motion, motion, 0);
    }
    physics.setVelocity(swept.body, motion.linear, motion.angular);
    this.#resistance.expect(goal, motion.linear);
  }
}
