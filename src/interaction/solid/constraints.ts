import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { createTwist, scaleTwist, type Twist } from '../../physics/world/motion.js';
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
const MAX_ITERATIONS = 60;
const CONVERGED = 1e-6;

export const createHandMove = (): HandMove => ({ ...createTwist(), bends: createBends() });

const wanted = createHandMove();
/** For each finger, the inverse of its cost, or 0 once it is at a limit. */
const softness = createBends();

/** The surfaces near a hand, which are the first `count` of `list`, and a solver that keeps to them. */
export class Constraints {
  count = 0;
  readonly list: Constraint[] = [];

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

  /** Changes a move as little as will keep to every constraint, with each change of bend between `least` and `most`. */
  solve(move: HandMove, least: readonly number[], most: readonly number[], scale: number): void {
    scaleTwist(wanted, move, 1);
    for (let f = 0; f < 5; f++) {
      wanted.bends[f] = move.bends[f];
      softness[f] = (BEND_COST * scale) ** -2;
    }
    for (let settled = false; !settled; ) {
      this.#project(move, (TURN_COST * scale) ** -2, CONVERGED * scale);
      settled = true;
      // A finger that would pass its limit is held there, and the hand takes the rest.
      for (let f = 0; f < 5; f++) {
        const limited = clamp(move.bends[f], least[f], most[f]);
        if (!softness[f] || limited === move.bends[f]) continue;
        wanted.bends[f] = limited;
        softness[f] = 0;
        settled = false;
      }
    }
  }

  /** Projected Gauss-Seidel, from the wanted move. */
  #project(move: HandMove, turnSoftness: number, converged: number): void {
    const { list, count } = this;
    const { linear, angular, bends } = move;
    scaleTwist(move, wanted, 1);
    for (let f = 0; f < 5; f++) bends[f] = wanted.bends[f];
    for (let i = 0; i < count; i++) list[i].reaction = 0;
    for (let iteration = 0, change = Infinity; iteration < MAX_ITERATIONS && change > converged; iteration++) {
      change = 0;
      for (let i = 0; i < count; i++) {
        const constraint = list[i];
        const { gap, normal, torqueArm, bendArm, finger, reaction } = constraint;
        let depth = -gap - (finger < 0 ? 0 : bends[finger] * bendArm);
        for (let k = 0; k < 3; k++) depth -= linear[k] * normal[k] + angular[k] * torqueArm[k];
        if (depth <= 0 && !reaction) continue;
        const give = finger < 0 ? 0 : softness[finger] * bendArm;
        const added = Math.max(-reaction, depth / (1 + turnSoftness * vec3.squaredLength(torqueArm) + give * bendArm));
        constraint.reaction += added;
        change += Math.abs(added);
        for (let k = 0; k < 3; k++) {
          linear[k] += normal[k] * added;
          angular[k] += torqueArm[k] * added * turnSoftness;
        }
        if (give) bends[finger] += give * added;
      }
    }
  }
}
