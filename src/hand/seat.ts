import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, fromLocal, type Pose, type Vec3 } from '../math/pose.js';
import { distanceTo, type Surface, slopeAt } from './surface.js';

/** In the wrist's frame: the skin of the palm where an object lies, and the way from there into the hand. */
const HOLLOW: Vec3 = [0, -0.023, -0.074];
const INWARD: Vec3 = [0, 0.985, 0.174];
/** Turning the hand by a radian is as unwelcome as moving it this far. */
const TURN_COST = 0.14;
/** The palm feels a surface over this width, so it settles clear of edges. */
const PALM_WIDTH = 0.025;
/** Nothing thicker than twice this can be pinched. */
const PINCH_DEPTH = 0.042;

const start = /* @__PURE__ */ createVec3();
const best = /* @__PURE__ */ createVec3();
const bestNormal = /* @__PURE__ */ createVec3();
const trial = /* @__PURE__ */ createVec3();
const normal = /* @__PURE__ */ createVec3();
const above = /* @__PURE__ */ createVec3();
const inward = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createQuat();

/** Moves `trial` onto the surface, and says how much the hand must move and turn to lie there. */
function costOfTrial(surface: Surface): number {
  for (let i = 0; i < 2; i++) {
    if (!vec3.squaredLength(slopeAt(normal, surface, trial, 1e-4))) vec3.copy(normal, inward);
    vec3.scaleAndAdd(trial, trial, normal, 1e-3 - distanceTo(surface, trial));
  }
  slopeAt(normal, surface, vec3.scaleAndAdd(above, trial, normal, PALM_WIDTH) as Vec3, PALM_WIDTH);
  return vec3.squaredDistance(trial, start) + TURN_COST ** 2 * vec3.squaredDistance(normal, inward);
}

/** Moves and turns the wrist as little as will lay the palm on the surface. */
export function seatPalm(wrist: Pose, surface: Surface): void {
  fromLocal(start, wrist, HOLLOW);
  vec3.transformQuat(inward, INWARD, wrist.orientation);
  let least = Infinity;
  const attempt = (from: Vec3, direction: Vec3, length: number): boolean => {
    vec3.scaleAndAdd(trial, from, direction, length);
    const cost = costOfTrial(surface);
    if (!(cost < least - 1e-7)) return false;
    least = cost;
    vec3.copy(best, trial);
    vec3.copy(bestNormal, normal);
    return true;
  };
  // Starting further back too finds the near side of an object that is inside or behind the hand.
  for (let back = 0; back < 0.35; back += 0.1) attempt(start, inward, back);
  for (let step = 0.032, rounds = 0; step > 0.001 && rounds < 20; rounds++) {
    let moved = false;
    for (let way = 0; way < 6; way++) {
      vec3.zero(above)[way >> 1] = way & 1 ? -1 : 1;
      if (attempt(best, vec3.transformQuat(above, above, wrist.orientation) as Vec3, step)) moved = true;
    }
    if (!moved) step /= 2;
  }
  quat.rotationTo(turn, vec3.normalize(inward, inward), bestNormal);
  quat.normalize(wrist.orientation, quat.multiply(wrist.orientation, turn, wrist.orientation));
  vec3.subtract(wrist.position, best, vec3.transformQuat(trial, HOLLOW, wrist.orientation));
}

/** Moves the wrist so that `pinch`, a point in the solid's frame, is amid the nearest part. False if that is too thick. */
export function seatPinch(wrist: Pose, surface: Surface, pinch: Vec3): boolean {
  vec3.copy(best, pinch);
  let depth = distanceTo(surface, best);
  for (let step = Math.max(0.02, depth), rounds = 0; step > 5e-4 && rounds < 40; rounds++) {
    vec3.scaleAndAdd(trial, best, slopeAt(normal, surface, best, step), -step);
    const deeper = distanceTo(surface, trial);
    if (deeper < depth - 1e-6) {
      depth = deeper;
      vec3.copy(best, trial);
    } else step /= 2;
    if (depth < -PINCH_DEPTH) return false;
  }
  vec3.add(wrist.position, wrist.position, vec3.subtract(trial, best, pinch));
  return true;
}
