import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, turnBetween, type Vec3 } from '../math/pose.js';
import type { Clock } from './clock.js';
import { STALE, TOP_SPEED } from './tuning.js';

/** `turn`: a sudden turn about the vertical, as in a snap turn. `move`: any other jump. */
export type Jump = 'none' | 'move' | 'turn';

/** The changes of speed, in m/s, and of turning, in rad/s, that one frame of real motion stays under. */
export interface JumpLimits {
  speed: number;
  turn: number;
  /** In m/s²: what the limit on speed grows by over a long frame. The default suits a hand or a head. */
  acceleration?: number;
}

interface Step {
  readonly velocity: Vec3;
  readonly spin: Vec3;
}

// How quickly a fast step stops excusing rough ones.
const SPEED_MEMORY_SECONDS = 0.08;
const ACCELERATION = 60;
// In m/s: the limit for a pose that comes back after a loss, and so is likely to be somewhere new.
const RETURN_SPEED = 0.5;
// In radians: nothing smaller is a snap turn.
const SMALLEST_TURN = 0.1;
// A stamp that comes sooner than this share of a frame must not make a step look fast.
const SHORTEST_STEP = 0.75;

const createStep = (): Step => ({ velocity: createVec3(), spin: createVec3() });

function copyStep(out: Step, step: Step): void {
  vec3.copy(out.velocity, step.velocity);
  vec3.copy(out.spin, step.spin);
}

/** Tells, as each pose comes, whether it got there by moving. A throw has hindsight, and repairs its path instead. */
export class JumpDetector {
  readonly #last = createPose();
  readonly #step = createStep();
  readonly #previous = createStep();
  /** The last step that was no jump. */
  readonly #trusted = createStep();
  #time = -Infinity;
  #seconds = 0;
  #recentSpeed = 0;
  #allowance = 0;

  constructor(readonly limits: JumpLimits) {}

  /** `returned`: the pose was missing in the frame before. */
  follow(pose: Pose, clock: Clock, returned = false): Jump {
    const last = this.#last;
    const step = this.#step;
    const waited = clock.now - this.#time;
    const same = vec3.exactEquals(pose.position, last.position) && quat.exactEquals(pose.orientation, last.orientation);
    if (same && waited < STALE) return 'none';
    this.#seconds = Math.max(waited, clock.period * SHORTEST_STEP);
    this.#time = clock.now;
    this.#recentSpeed *= Math.exp(-waited / SPEED_MEMORY_SECONDS);
    turnBetween(step.spin, last.orientation, pose.orientation);
    for (let axis = 0; axis < 3; axis++) {
      step.velocity[axis] = (pose.position[axis] - last.position[axis]) / this.#seconds;
      step.spin[axis] /= this.#seconds;
    }
    copyPose(last, pose);

    // Real tracking is rough in proportion to speed.
    const { speed, acceleration = ACCELERATION } = this.limits;
    const limit = returned && waited > STALE ? RETURN_SPEED : speed + acceleration * clock.step;
    this.#allowance = 2 * this.#recentSpeed + limit;
    const jump = waited === Infinity ? 'none' : this.#classify();
    copyStep(this.#previous, step);
    if (jump === 'none') {
      copyStep(this.#trusted, step);
      this.#recentSpeed = Math.max(this.#recentSpeed, vec3.length(step.velocity));
    }
    return jump;
  }

  /** The next pose has no past. */
  clear(): void {
    this.#time = -Infinity;
  }

  /** A step that is like the one before it, or like the last trusted one, is motion. */
  #classify(): Jump {
    if (this.#turnsFrom(this.#previous) && this.#turnsFrom(this.#trusted)) return 'turn';
    if (this.#movesFrom(this.#previous) && this.#movesFrom(this.#trusted)) return 'move';
    return vec3.length(this.#step.velocity) > TOP_SPEED + 10 * this.limits.speed ? 'move' : 'none';
  }

  #movesFrom({ velocity }: Step): boolean {
    return vec3.squaredDistance(this.#step.velocity, velocity) > this.#allowance ** 2;
  }

  /** A wrist tilts as it turns, and a snap turn does not. */
  #turnsFrom({ spin }: Step): boolean {
    const now = this.#step.spin;
    const tilt = Math.abs(now[0] - spin[0]) + Math.abs(now[2] - spin[2]);
    const yaw = Math.abs(now[1] - spin[1]);
    return yaw > this.limits.turn + vec3.length(spin) / 2 + 3 * tilt && yaw * this.#seconds > SMALLEST_TURN;
  }
}
