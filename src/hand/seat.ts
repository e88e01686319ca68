import { quat, vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Quat, type Vec3 } from '../math/pose.js';
import { distanceTo, type Search, type Surface, slopeAt } from './surface.js';
import { orient } from './wrist-frame.js';

// Lengths are in metres.

/** In the wrist's frame: the skin of the palm where an object lies, and the way from there into the hand. */
const HOLLOW: Vec3 = [0, -0.023, -0.074];
const INWARD: Vec3 = [0, 0.985, 0.174];
/** The wrist in a frame whose X is `INWARD` and whose Z runs toward the thumb. */
const FROM_SURFACE: Quat = [0.4544347, 0.54174635, -0.4544347, 0.54174635];
/** Turning the hand by a radian is as unwelcome as moving it this far. */
const TURN_COST = 0.08;
/** On a surface that faces the arm, the wrist is drawn this strongly down and outward, to where an elbow hangs. */
const [DOWNWARD, OUTWARD] = [2, 1.2];
/** The palm feels a surface over this width, so it settles clear of edges. */
const PALM_WIDTH = 0.025;
const PALM_GAP = 0.001;
/** Starting this far back too finds the near side of an object that is inside or behind the hand. */
const SETBACKS = [0, 0.1, 0.2, 0.3];
/** The searches halve their steps, from the first to the last, whenever no step is an improvement. */
const PALM_STEPS = { first: 0.032, last: 0.003, mostRounds: 20 };
const PINCH_STEPS = { first: 0.02, last: 0.0005, mostRounds: 40 };
/** A step that is this nearly along the surface's normal only drops back to where it began. */
const STEEP = 0.8;
const LEAST_SAVING = 1e-7;
const LEAST_DEEPENING = 1e-6;
/** Nothing thicker than twice this can be pinched. */
const PINCH_DEPTH = 0.042;

/** Moves and turns the wrist as little as will lay the palm on the surface. */
export function* seatPalm(wrist: Pose, surface: Surface, up: Vec3): Search {
  const [start, inward, best, bestNormal, trial, normal, vector, arm] = Array.from({ length: 8 }, createVec3);
  fromLocal(start, wrist, HOLLOW);
  vec3.transformQuat(inward, INWARD, wrist.orientation);
  let least = Infinity;

  /** Drops a point onto the surface, and keeps it if the hand has less to move and turn to lie there. */
  function attempt(from: Vec3, direction: Vec3, length: number): boolean {
    vec3.scaleAndAdd(trial, from, direction, length);
    for (let i = 0; i < 2; i++) {
      const distance = distanceTo(surface, trial, normal);
      if (!vec3.squaredLength(normal)) vec3.copy(normal, inward);
      vec3.scaleAndAdd(trial, trial, normal, PALM_GAP - distance);
      if (distance > 0) break;
    }
    const moving = vec3.squaredDistance(trial, start);
    if (moving >= least) return false;
    slopeAt(normal, surface, vec3.scaleAndAdd(vector, trial, normal, PALM_WIDTH) as Vec3, PALM_WIDTH);
    const cost = moving + TURN_COST ** 2 * vec3.squaredDistance(normal, inward);
    if (!(cost < least - LEAST_SAVING)) return false;
    least = cost;
    vec3.copy(best, trial);
    vec3.copy(bestNormal, normal);
    return true;
  }

  for (const setback of SETBACKS) {
    attempt(start, inward, setback);
    yield;
  }
  for (let step = PALM_STEPS.first, round = 0; step > PALM_STEPS.last && round < PALM_STEPS.mostRounds; round++) {
    let moved = false;
    for (let way = 0; way < 6; way++) {
      vec3.zero(vector)[way >> 1] = way & 1 ? -1 : 1;
      vec3.transformQuat(vector, vector, wrist.orientation);
      if (Math.abs(vec3.dot(vector, bestNormal)) > STEEP) continue;
      if (attempt(best, vector, step)) moved = true;
      yield;
    }
    if (!moved) step /= 2;
  }
  // Of the turns that lay the palm there, take the one that leaves the wrist nearest to the arm.
  vec3.transformQuat(arm, [0, 0, 1], wrist.orientation);
  const facing = (vec3.dot(bestNormal, arm) - INWARD[2]) ** 2;
  vec3.scaleAndAdd(arm, arm, vec3.cross(vector, up, arm), OUTWARD * facing);
  vec3.scaleAndAdd(arm, arm, up, -DOWNWARD * facing);
  if (orient(wrist.orientation, vec3.cross(vector, arm, bestNormal) as Vec3, bestNormal)) {
    quat.multiply(wrist.orientation, wrist.orientation, FROM_SURFACE);
  }
  vec3.subtract(wrist.position, best, vec3.transformQuat(vector, HOLLOW, wrist.orientation));
}

/** Moves the wrist so that `pinch`, a point in the solid's frame, is amid the nearest part. False if that is too thick. */
export function* seatPinch(wrist: Pose, surface: Surface, pinch: Vec3): Search<boolean> {
  const [best, trial, normal] = Array.from({ length: 3 }, createVec3);
  vec3.copy(best, pinch);
  let depth = distanceTo(surface, best);
  let step = Math.max(PINCH_STEPS.first, depth);
  for (let round = 0; step > PINCH_STEPS.last && round < PINCH_STEPS.mostRounds; round++) {
    vec3.scaleAndAdd(trial, best, slopeAt(normal, surface, best, step), -step);
    const deeper = distanceTo(surface, trial);
    if (deeper < depth - LEAST_DEEPENING) {
      depth = deeper;
      vec3.copy(best, trial);
    } else step /= 2;
    if (depth < -PINCH_DEPTH) return false;
    yield;
  }
  vec3.add(wrist.position, wrist.position, vec3.subtract(trial, best, pinch));
  return true;
}
