import { vec3 } from 'gl-matrix';
import { createVec3, type Pose, type Vec3, ZERO } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { createSurface, type Surfaces } from '../../physics/touch/surfaces.js';
import { applyTwist, twistBetween } from '../../physics/world/motion.js';
import { costOf, createHandMove } from './constraints.js';
import { copyPosture, createPosture, type Posture, steady } from './posture.js';
import { Strides } from './strides.js';
import { Survey } from './survey.js';
import { createBends, type HandVolume, type Sphere } from './volume.js';

// A collide-and-slide for a jointed hand, by conservative advancement. Each round measures what is near every sphere,
// changes the remaining move as little as will keep the skin out, and advances by so little that no sphere's centre can
// cross a surface, however thin. The next round pushes out whatever has sunk in.

// In the player's metres: how far a hand reaches from its grip, half of its longest bone, and the least advance.
const HAND_RADIUS = 0.22;
const HALF_BONE = 0.03;
const LEAST_ADVANCE = 0.002;
// A shorter move needs no further round to check it.
const CONVERGED = 0.0008;
// The share of the way to a surface that a centre may go in one round.
const SAFE_SHARE = 0.8;
// A hand is crushed once a sphere stays sunk by this share of its radius, which no single round can cause.
const CRUSHED_SHARE = 0.95;
// A resting hand may stay where it is while its skin is no deeper than this.
const RESTING_DEPTH = 0.001;
// A sweep that needs more stops short, which is safe.
const MAX_ROUNDS = 32;

const survey = new Survey();
const nearest = createSurface();
const move = createHandMove();
const least = createBends();
const most = createBends();
const current = createPosture();
const travel = createVec3();

/** Moves one hand's posture through the world without entering anything. */
export class HandSweep {
  /** Since `begin`: whether scenery was in the way, and whether the hand was left crushed. */
  stoppedByScenery = false;
  crushed = false;
  /** The way out of the surface that the hand was deepest in, as of the latest `fits`. */
  readonly wayOut = survey.wayOut;
  #scale = 1;
  /** Whether the volume has been read since `begin`, and whether it was in the sweep before. */
  #read = false;
  #wasRead = false;
  /** Where each sphere was left by the sweep before, less where the hand's new shape puts it. */
  readonly #lags: Vec3[];
  readonly #strides = new Strides();

  constructor(
    private readonly surfaces: Surfaces,
    readonly volume: HandVolume,
  ) {
    this.#lags = volume.spheres.map(createVec3);
  }

  /** `continues`: the hand sets out with the shape in which the sweep before left it. */
  begin(scale: number, continues: boolean): void {
    this.#scale = scale;
    this.#wasRead = this.#read && continues;
    this.#read = this.stoppedByScenery = this.crushed = false;
  }

  /** Whether a hand in this posture would be no more than `depth` inside the selected surfaces. */
  fits(posture: Posture, depth: number): boolean {
    if (!this.#isNearAnything(posture, 0)) return true;
    this.#readVolume(posture);
    this.volume.bend(posture.bends);
    survey.clear();
    survey.measure(this.surfaces, this.volume, posture, this.#scale);
    // The distance to a mesh does not tell its inside from its outside, but a bone that crosses it does.
    const crosses = ({ parent }: Sphere, i: number): boolean =>
      parent >= 0 && this.surfaces.isCrossed(survey.probes[parent].center, survey.probes[i].center);
    return survey.gap >= -depth && !this.volume.spheres.some(crosses);
  }

  /**
   * Changes `goal` to the nearest posture that the hand can reach from `from`. No bend changes by over `mostBend`.
   * A hand that is `resting` moves only to get nearer or to get out, or it could go round and round on a curve.
   */
  run(goal: Posture, from: Posture, mostBend: number, resting: boolean): void {
    const { volume } = this;
    const scale = this.#scale;
    if (!this.#isNearAnything(from, vec3.distance(goal.position, from.position))) return;
    this.#readVolume(from);
    copyPosture(current, from);
    survey.clear();
    let mayStay = resting;
    for (let round = 0, lagShare = 1, done = false; round < MAX_ROUNDS && !done; round++) {
      volume.bend(current.bends);
      survey.measure(this.surfaces, volume, current, scale, this.#lags, lagShare);
      if (round === 0) mayStay &&= survey.constraints.leastGap > -RESTING_DEPTH * scale;
      this.#findMove(goal, from, mostBend);
      let share = 1;
      done = true;
      for (let i = 0; i < survey.count; i++) {
        const { center, slope, finger, reshaping, room, radius } = survey.probes[i];
        vec3.cross(travel, move.angular, vec3.subtract(travel, center, current.position));
        vec3.add(travel, vec3.add(travel, travel, move.linear), reshaping);
        const length = vec3.length(vec3.scaleAndAdd(travel, travel, slope, finger < 0 ? 0 : move.bends[finger]));
        const safe = Math.max(room - HALF_BONE * scale, SAFE_SHARE * Math.min(room, radius), LEAST_ADVANCE * scale);
        share = Math.min(share, safe / length);
        done &&= length < Math.max(CONVERGED * scale, Math.min(safe, room - radius - HALF_BONE * scale));
      }
      applyTwist(current, current, move, ZERO, share);
      for (let f = 0; f < 5; f++) current.bends[f] += move.bends[f] * share;
      lagShare *= 1 - share;
    }
    const { list, count } = survey.constraints;
    let touches = false;
    for (let i = 0; i < count; i++) {
      touches ||= list[i].reaction > 0;
      this.stoppedByScenery ||= list[i].isScenery && list[i].reaction > 0;
    }
    if (touches) steady(current, from, scale);
    if (touches && mayStay && this.#costOf(current, goal) >= this.#costOf(from, goal)) copyPosture(current, from);
    volume.bend(copyPosture(goal, current).bends);
    this.crushed ||= survey.sinking > CRUSHED_SHARE;
  }

  /** Sets `move` to as much of the way from `current` to `goal` as the surveyed surfaces allow. */
  #findMove(goal: Posture, from: Posture, mostBend: number): void {
    const { leastBends, mostBends } = this.volume;
    twistBetween(move, current, goal, ZERO);
    for (let f = 0; f < 5; f++) {
      const bend = current.bends[f];
      const stride = this.#strides.lengths[f];
      const low = from.bends[f] - mostBend;
      const high = from.bends[f] + mostBend;
      move.bends[f] = goal.bends[f] - bend;
      least[f] = clamp(clamp(leastBends[f], low, high) - bend, -stride, stride);
      most[f] = clamp(clamp(mostBends[f], low, high) - bend, -stride, stride);
    }
    survey.constraints.solve(move, least, most, this.#scale);
    this.#strides.adapt(move.bends);
  }

  #costOf(posture: Posture, goal: Posture): number {
    twistBetween(move, posture, goal, ZERO);
    for (let f = 0; f < 5; f++) move.bends[f] = goal.bends[f] - posture.bends[f];
    return costOf(move, this.#scale);
  }

  #isNearAnything({ position }: Pose, distance: number): boolean {
    return this.surfaces.findNearest(nearest, position, HAND_RADIUS * this.#scale + distance);
  }

  /** The fingers' own motion is swept too, or a quick one would cross a thin panel. */
  #readVolume({ bends }: Posture): void {
    if (this.#read) return;
    const { spheres } = this.volume;
    const lags = this.#lags;
    this.#read = true;
    for (let i = 0; i < spheres.length; i++) vec3.copy(lags[i], spheres[i].center);
    this.volume.read(this.#scale);
    this.volume.bend(bends);
    for (let i = 0; i < spheres.length; i++) {
      vec3.subtract(lags[i], this.#wasRead ? lags[i] : spheres[i].center, spheres[i].center);
    }
  }
}
