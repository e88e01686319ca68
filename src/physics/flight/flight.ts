import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import type { Solid } from '../../shape/shape.js';
import type { StepHistory } from '../drawing/step-history.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { createMotion, type Motion, readMotion, travelOf, velocityAt } from '../world/motion.js';
import { hasCrossed, hasTumbled, isSlender, isThin, undoPenetration } from './penetration.js';
import { canTunnel } from './time-of-impact.js';
import { stopAtImpact } from './tunnelling.js';

/** What moves a body: nothing, a hand that sweeps it round obstacles, or a hand that leaves those to the engine. */
export type Control = 'free' | 'swept' | 'pulled';

// For this many seconds after it leaves a hand, a body is the player's throw, and is swept even in a crowd.
const THROW_SECONDS = 5;
// In m/s: about what a fall adds from one step to the next.
const SPEED_GAIN = 0.15;
const NOT_SWEPT = -1;

const motion = createMotion();
const velocity = createVec3();

/** Keeps one body from passing through others, by a sweep of its own or by the engine's continuous collision detection. */
export class Flight {
  /** The solid for which `#slender` and `#thin` were worked out. */
  #measured: Solid | undefined;
  #slender = false;
  #thin = false;
  /** That of the moving wall that it was near in the last step, or zero. */
  readonly #wallVelocity = createVec3();
  #control: Control = 'free';
  #heldAt = Number.NEGATIVE_INFINITY;
  /** Whether the engine has yet to see where the body is. */
  #teleported = true;
  /** The closing speed that this step's sweeps have allowed for. */
  #sweptSpeed = NOT_SWEPT;
  #undoCcd: (() => void) | undefined;

  constructor(
    private readonly swept: SweptBody,
    private readonly history: StepHistory,
  ) {}

  /**
   * Looks at an awake body, and says whether it is fast enough to pass through something still. `engineForesees`: the
   * engine sees every impact of the coming step by itself. One of a crowd comes with `lastSpeed`, its speed in the last
   * step or NaN, and is read only if it has to be.
   */
  beforeStep(control: Control, engineForesees: boolean, lastSpeed?: number): boolean {
    const { swept, history } = this;
    const { clock } = swept.context;
    if (history.step === clock.steps) return false;
    if (this.#measured !== swept.solid) {
      this.#measured = swept.solid;
      this.#slender = isSlender(swept);
      this.#thin = !engineForesees && isThin(swept);
    }
    this.#control = control;
    this.#sweptSpeed = NOT_SWEPT;
    this.#teleported = history.step === undefined;
    if (control !== 'free') this.#heldAt = clock.time;

    let speed = 0;
    if (this.#slender || this.#thin || control !== 'free' || lastSpeed === undefined || history.wanted)
      speed = this.#record();
    else {
      history.skip();
      if (engineForesees) return false;
      speed = Number.isNaN(lastSpeed) ? this.#readSpeed() : lastSpeed + SPEED_GAIN;
    }
    const fast = !engineForesees && control !== 'swept' && canTunnel(swept, speed);
    if (!fast) this.endCcd();
    return fast;
  }

  /** Whether it has lately left a hand, or been swept up against something that the engine would take to be still. */
  get needsSweep(): boolean {
    const { clock, velocityOverrides } = this.swept.context;
    return clock.time - this.#heldAt < THROW_SECONDS || velocityOverrides.hasArrived(this.swept.body);
  }

  /** Sweeps it against all its neighbours. */
  sweep(): void {
    const { swept } = this;
    this.endCcd();
    this.#sweptSpeed = Number.POSITIVE_INFINITY;
    if (swept.alive) stopAtImpact(swept, readMotion(motion, swept.context.physics, swept.body), this.#teleported);
  }

  /** For a body near a moving wall. One that is not `steady` is believed only by a body that goes along with it. */
  sweepAgainstWalls(wall: Motion, steady: boolean): void {
    const { swept } = this;
    const { physics, clock } = swept.context;
    if (this.history.step !== clock.steps || this.#control === 'swept') return;
    velocityAt(velocity, wall, readMotion(motion, physics, swept.body).center);
    const approach = vec3.distance(motion.linear, velocity);
    const goesAlong = approach < vec3.length(motion.linear);
    if (goesAlong) vec3.copy(this.#wallVelocity, velocity);
    if (!canTunnel(swept, vec3.length(velocity)) || !(steady || goesAlong)) return;
    const speed = approach + (this.#slender ? swept.turnRadius * vec3.length(motion.angular) : 0);
    if (speed <= this.#sweptSpeed) return;
    this.endCcd();
    this.#sweptSpeed = speed;
    if (canTunnel(swept, speed)) stopAtImpact(swept, motion, this.#teleported, speed);
  }

  /** For a fast body, last: leaves it to the engine unless it has been swept, and sweeps it if the engine cannot. */
  leaveToEngine(): void {
    if (this.#sweptSpeed !== NOT_SWEPT || this.#undoCcd || !this.swept.alive) return;
    this.#undoCcd = this.swept.context.physics.enableCcd?.(this.swept.body);
    if (!this.#undoCcd) this.sweep();
  }

  /** Gives the body its own setting back. */
  endCcd(): void {
    this.#undoCcd?.();
    this.#undoCcd = undefined;
  }

  #mayHavePenetrated(): boolean {
    const { swept, history } = this;
    if (this.#slender && hasTumbled(swept, motion, history.pose)) return true;
    return this.#thin && hasCrossed(swept, motion, history, this.#wallVelocity);
  }

  #readSpeed(): number {
    if (!this.swept.alive) return 0;
    this.swept.context.physics.getVelocity(velocity, motion.angular, this.swept.body);
    return vec3.length(velocity);
  }

  /** Notes where the step begins. Returns the speed that counts for tunnelling. */
  #record(): number {
    const { swept, history } = this;
    if (!swept.alive) return 0;
    readMotion(motion, swept.context.physics, swept.body);
    if (this.#control === 'free' && history.hasPoseOf(swept.context.clock.steps - 1) && this.#mayHavePenetrated()) {
      undoPenetration(swept, motion, history.pose, history.speed);
    }
    vec3.zero(this.#wallVelocity);
    history.record(motion);
    return travelOf(motion, this.#slender ? swept.turnRadius : 0);
  }
}
