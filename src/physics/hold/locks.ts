import { quat, vec3 } from 'gl-matrix';
import { createPose, createQuat, createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import type { SweptBody } from '../sweep/swept-body.js';
import { createTwist } from '../world/motion.js';

// A teleport moves a body along a locked axis too if it goes this many metres that way, as to another floor.
const LEAST_LOCKED_TELEPORT = 0.25;
const YAW_ONLY: Vec3 = [0, 1, 0];
// A turn that has next to nothing left on the free axes is taken to be none.
const LEAST_SQUARED_TURN = 1e-6;

const actual = createPose();
const turn = createQuat();
const pivotInWorld = createVec3();
const arm = createVec3();

/** Sets `turn` to the turn between two poses, less what it has about any axis that is 0 in `axes`. */
function findTurn(from: Pose, to: Pose, axes: Vec3): void {
  quat.multiply(turn, to.orientation, quat.conjugate(turn, from.orientation));
  for (let axis = 0; axis < 3; axis++) turn[axis] *= axes[axis];
  if (quat.squaredLength(turn) < LEAST_SQUARED_TURN) quat.identity(turn);
  quat.normalize(turn, turn);
}

/** The world axes that a body may not move along or turn about. */
export class Locks {
  /** 1 for each free axis and 0 for each locked one. */
  readonly free = createTwist();
  movesFreely = true;
  turnsFreely = true;

  constructor(private readonly swept: SweptBody) {
    this.update();
  }

  update(): void {
    const { body, context } = this.swept;
    const { linear, angular } = this.free;
    linear.fill(1);
    angular.fill(1);
    context.physics.getFreeAxes?.(linear, angular, body);
    this.movesFreely = !linear.includes(0);
    this.turnsFreely = !angular.includes(0);
  }

  /**
   * Changes a pose to the nearest that the locks allow, turning it about `pivot` in the body's frame. Returns how many
   * metres that moved the pivot.
   */
  constrain(pose: Pose, pivot: Vec3): number {
    if (this.movesFreely && this.turnsFreely) return 0;
    const { body, context, centerOfMass } = this.swept;
    context.physics.getPose(actual, body);
    findTurn(actual, pose, this.free.angular);
    this.#turnActualOnto(pose, pivot);
    vec3.subtract(arm, fromLocal(pivotInWorld, actual, centerOfMass), fromLocal(arm, pose, centerOfMass));
    for (let axis = 0; axis < 3; axis++) arm[axis] *= 1 - this.free.linear[axis];
    vec3.add(pose.position, pose.position, arm);
    return vec3.length(arm);
  }

  /** The same for a hand that has jumped from `from` to `pose`. A locked body still turns with the player. */
  constrainTeleport(pose: Pose, from: Pose, pivot: Vec3): void {
    if (this.movesFreely && this.turnsFreely) return;
    this.swept.context.physics.getPose(actual, this.swept.body);
    const travel = vec3.subtract(createVec3(), pose.position, from.position);
    if (!this.turnsFreely) {
      findTurn(from, pose, YAW_ONLY);
      this.#turnActualOnto(pose, pivot);
    }
    for (let axis = 0; axis < 3; axis++) {
      if (this.free.linear[axis]) continue;
      pose.position[axis] = actual.position[axis] + (Math.abs(travel[axis]) > LEAST_LOCKED_TELEPORT ? travel[axis] : 0);
    }
  }

  /** Gives a pose the body's own orientation plus `turn`, and leaves its `pivot` in place. */
  #turnActualOnto(pose: Pose, pivot: Vec3): void {
    fromLocal(pivotInWorld, pose, pivot);
    quat.normalize(pose.orientation, quat.multiply(pose.orientation, turn, actual.orientation));
    vec3.subtract(pose.position, pivotInWorld, vec3.transformQuat(arm, pivot, pose.orientation));
  }
}
