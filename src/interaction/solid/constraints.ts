import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { createTwist, type Twist } from '../../physics/world/motion.js';
import { createBends } from './volume.js';

/** A move of a hand: of its grip, and of each finger's bend. */
export interface HandMove extends Twist {
  readonly bends: number[];
}

/** One point of the hand may come no more than `gap` nearer to a surface. */
interface Constraint {
  gap: number;
  readonly normal: Vec3;
  /** How far a turn about each axis, and a bend of its finger, move the point along `normal`. */
  readonly torqueArm: Vec3;
  bendArm: number;
  finger: number;
  isScenery: boolean;
  reaction: number;
}

// In the player's metres: the move of the whole hand that costs as much as a radian of turn, or of one finger's bend.
const TURN_COST = 0.3;
const BEND_COST = 0.025;
const MAX_ITERATIONS = 150;
const CONVERGED = 1e-6;

export const createHandMove = (): HandMove => ({ ...createTwist(), bends: createBends() });

/** What the solver keeps least. */
export function costOf({ linear, angular, bends }: HandMove, scale: number): number {
  let cost = vec3.squaredLength(linear) / scale ** 2 + TURN_COST ** 2 * vec3.squaredLength(angular);
  for (let f = 0; f < 5; f++) cost += (BEND_COST * bends[f]) ** 2;
  return cost;
}

/** The bends as they would be without their limits. */
const unlimited = createBends();

/** The surfaces near a hand, which are the first `count` of `list`, and a solver that keeps to them. */
export class Constraints {
  count = 0;
  readonly list: Constraint[] = [];

  get leastGap(): number {
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < this.count; i++) least = Math.min(least, this.list[i].gap);
    return least;
  }

  /** Returns a constraint to fill in. */
  add(): Constraint {
    this.list[this.count] ??= {
      gap: 0,
      normal: createVec3(),
      torqueArm: createVec3(),
      bendArm: 0,
      finger: -1,
      isScenery: true,
      reaction: 0,
    };
    return this.list[this.count++];
  }

  /**
   * Changes a move as little as will keep to every constraint, with each change of bend between `least` and `most`.
   * The method is projected Gauss-Seidel.
   */
  solve({ linear, angular, bends }: HandMove, least: number[], most: number[], scale: number): void {
    const { list, count } = this;
    const turnSoftness = (TURN_COST * scale) ** -2;
    const bendSoftness = (BEND_COST * scale) ** -2;
    for (let f = 0; f < 5; f++) {
      unlimited[f] = bends[f];
      bends[f] = clamp(bends[f], least[f], most[f]);
    }
    for (let iteration = 0, change = Infinity; iteration < MAX_ITERATIONS && change > CONVERGED * scale; iteration++) {
      change = 0;
      for (let i = 0; i < count; i++) {
        const constraint = list[i];
        const { gap, normal, torqueArm, bendArm, reaction } = constraint;
        // What is not on a finger has no arm, so any finger will do.
        const f = Math.max(0, constraint.finger);
        let depth = -gap;
        for (let k = 0; k < 3; k++) depth -= linear[k] * normal[k] + angular[k] * torqueArm[k];
        if (depth <= bends[f] * bendArm && !reaction) continue;
        const handSoftness = 1 + turnSoftness * vec3.squaredLength(torqueArm);
        const give = bendSoftness * bendArm;
        // The finger takes its share, up to its limit, and the whole hand takes the rest.
        const shared = (depth - unlimited[f] * bendArm) / (handSoftness + give * bendArm);
        const bend = clamp(unlimited[f] + give * shared, least[f], most[f]);
        const added = Math.max(-reaction, (depth - bend * bendArm) / handSoftness);
        constraint.reaction += added;
        change += Math.abs(added);
        for (let k = 0; k < 3; k++) {
          linear[k] += normal[k] * added;
          angular[k] += torqueArm[k] * added * turnSoftness;
        }
        unlimited[f] += give * added;
        bends[f] = clamp(unlimited[f], least[f], most[f]);
      }
    }
  }
}
