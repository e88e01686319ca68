import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, IDENTITY, type Quat, type Vec3 } from '../math/pose.js';
import { costOfTurn } from './across-palm.js';
import { closeFinger, curlFinger, openFingers } from './close-fingers.js';
import { clearanceOf, isPalmClear, isWithin } from './contact.js';
import type { Gap } from './find-gap.js';
import type { Digit } from './fingers.js';
import { knuckleOf } from './joints.js';
import { curlClear } from './open-around.js';
import { chain, copySkeleton, createSkeleton, type Skeleton } from './skeleton.js';
import { distanceTo, type Search, type Surface } from './surface.js';
import { restThumb } from './thumb.js';
import { orient } from './wrist-frame.js';

/**
 * Hooked fingers: the curl of the knuckle and of the other joints, the share of the way along the middle bone that is in
 * the gap, and how unwelcome the hook is, in radians of turn. Only the last clears a broad handle.
 */
const HOOKS = [
  { knuckle: 0.5, outer: 0.6, through: 0.7, cost: 0 },
  { knuckle: 0.2, outer: 0.6, through: 0.7, cost: 0.1 },
  { knuckle: 0.05, outer: 0.45, through: 1, cost: 0.5 },
];
/** Radians between the middle bones and the way straight through the gap. */
const TILTS = [0, 0.35, -0.35];
const SKEW = 0.35;
/** Radians from each finger toward the next. */
const SQUEEZE = 0.08;
/** Any way that costs more would turn the wrist away from the player. */
const MOST_COST = 3;
const MOST_NUDGES = 6;
/** Metres. Any farther, and the fingers would be clear only because they have left the gap. */
const FARTHEST_NUDGE = 0.014;
/** Metres that a finger may press into the surface. */
const PRESS = 0.001;

const point = /* @__PURE__ */ createVec3();
const outward = /* @__PURE__ */ createVec3();
const placed = /* @__PURE__ */ createSkeleton();

const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;

/** Hooks the first `count` fingers. Returns the middle of their row, and its turn: Z along the bones, and X along the row. */
function shapeHook(hand: Skeleton, digits: readonly Digit[], count: number, hook: (typeof HOOKS)[number]) {
  for (let f = 1; f < 5; f++) {
    if (f <= count) curlFinger(hand, digits, f, hook.knuckle, hook.outer);
    else curlFinger(hand, digits, f, 1, 1);
  }
  // The fingers draw together, toward the middle one.
  for (let f = 1; f <= count; f++) {
    const { orientation } = hand[knuckleOf(f)];
    quat.multiply(orientation, quat.setAxisAngle(createQuat(), [0, 1, 0], (f - 2) * SQUEEZE), orientation);
  }
  chain(placed, hand, IDENTITY);
  const [first, last] = [1, count].map((f) =>
    vec3.lerp(createVec3(), placed[knuckleOf(f) + 1].position, placed[knuckleOf(f) + 2].position, hook.through),
  );
  const turn = createQuat();
  const bone = vec3.transformQuat(createVec3(), [0, 0, 1], placed[knuckleOf(Math.min(2, count)) + 1].orientation);
  orient(turn, bone as Vec3, count > 1 ? (vec3.subtract(point, last, first) as Vec3) : [1, 0, 0]);
  return { center: vec3.lerp(first, first, last, 0.5), turn };
}

/** Moves the hand by small steps until its hooked fingers are clear. False if they never are. */
function* nudgeClear(hand: Skeleton, surface: Surface, count: number): Search<boolean> {
  const start = vec3.copy(createVec3(), hand[0].position);
  for (let nudge = 0; nudge < MOST_NUDGES && vec3.distance(start, hand[0].position) < FARTHEST_NUDGE; nudge++) {
    const push = createVec3();
    let pressing = 0;
    for (let f = 1; f <= count; f++) {
      const gap = clearanceOf(hand, surface, knuckleOf(f), 0, point);
      yield;
      if (gap > -PRESS) continue;
      distanceTo(surface, point, outward);
      vec3.scaleAndAdd(push, push, outward, -gap);
      pressing++;
    }
    if (pressing === 0) return true;
    vec3.scaleAndAdd(hand[0].position, hand[0].position, push, 1 / pressing);
  }
  return false;
}

/** The best few turns of the wrist for each hook, the most natural first. `skew` turns the row within the loop's plane. */
function waysThrough(
  trial: Skeleton,
  digits: readonly Digit[],
  gap: Gap,
  count: number,
  skew: number,
  costOf: (wrist: Quat) => number,
) {
  return HOOKS.flatMap((hook) => {
    const { turn } = shapeHook(trial, digits, count, hook);
    quat.conjugate(turn, turn);
    const ways = [1, -1].flatMap((sign) =>
      TILTS.map((tilt) => {
        // The backs of the middle bones face across the gap.
        const row = vec3.scale(createVec3(), gap.axis, sign) as Vec3;
        const orientation = createQuat();
        orient(orientation, vec3.cross(point, row, gap.across) as Vec3, row);
        quat.rotateX(orientation, quat.rotateZ(orientation, orientation, skew), tilt);
        quat.multiply(orientation, orientation, turn);
        return { hook, orientation, cost: hook.cost + Math.abs(tilt) + costOf(orientation) };
      }),
    );
    return ways.sort(byCost).slice(0, skew ? 1 : 2);
  })
    .filter(({ cost }) => cost < MOST_COST)
    .sort(byCost);
}

/**
 * Hooks as many fingers as fit through the gap behind a handle, starting with the index finger. The rest curl up
 * outside it, and the thumb comes to rest on top. False, leaving the hand alone, if not even one finger has room.
 */
export function* closeHook(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  gap: Gap,
  up: Vec3,
): Search<boolean> {
  const trial = createSkeleton();
  copySkeleton(trial, hand);
  const sweep = openFingers(trial, digits);
  const [wrist] = trial;
  const costOf = (orientation: Quat) => costOfTurn(hand[0].orientation, orientation, up);
  for (let count = gap.fingers; count > 0; count--) {
    // Before settling for a single finger, it is worth trying two at an angle.
    const skews = count === 2 ? [0, SKEW, -SKEW] : [0];
    for (const { hook, orientation } of skews.flatMap((skew) => waysThrough(trial, digits, gap, count, skew, costOf))) {
      quat.copy(wrist.orientation, orientation);
      const row = shapeHook(trial, digits, count, hook).center;
      vec3.subtract(wrist.position, gap.center, vec3.transformQuat(row, row, orientation));
      let fits = (yield* nudgeClear(trial, surface, count)) && isPalmClear(trial, surface);
      for (let f = count + 1; f < 5 && fits; f++) {
        fits = !isWithin(trial, surface, knuckleOf(f), -PRESS) || (yield* curlClear(trial, digits, surface, f));
      }
      if (!fits) continue;
      for (let f = 1; f < 5; f++) yield* closeFinger(trial, surface, sweep, f);
      if ((yield* restThumb(trial, digits[0], surface, false)) === Infinity) continue;
      copySkeleton(hand, trial);
      return true;
    }
  }
  return false;
}
