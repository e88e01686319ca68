import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, fromLocal, type Vec3 } from '../math/pose.js';
import type { Crossing } from './across-palm.js';
import { RADII } from './anatomy.js';
import { closeFinger, openFingers } from './close-fingers.js';
import { clear, isPalmClear, isWithin, type Sweep } from './contact.js';
import type { Handle } from './find-handle.js';
import type { Digit } from './fingers.js';
import { knuckleOf } from './joints.js';
import { curlClear, THUMB_FLAT, THUMB_OPPOSED } from './open-around.js';
import { chain, copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import { distanceTo, type Search, type Surface } from './surface.js';
import { restThumb } from './thumb.js';

// Lengths are in metres, and costs in radians of turn.

/** From the wrist to a handle that lies in the palm. */
const REACH = 0.078;
/** The fist's turns about the handle and slides along it, for when the rest of the object is in the way. */
const ROLLS = [0, 0.35, -0.35, 0.7, -0.7, 1.05, -1.05];
const SLIDES = [0, 0.01, -0.01, 0.02, -0.02, 0.035, -0.035];
const SLIDE_COST = 20;
/** For each finger that does not go around the handle. An index finger may well lie on a trigger or a guard instead. */
const MISS_COSTS = [0, 0.15, 0.6, 0.6, 0.6];
const MOST_MISSES = 2;
const MOST_QUERIES = 600;
/** The fist starts this much wider than the handle. */
const SLACK = 0.001;
/** A finger is on the handle while its least gap is between these. */
const [PRESSED, LOOSE] = [-0.001, 0.012];

/** A hand closed around an endless rod through the origin, with its wrist unturned, and all of its joints placed. */
interface Fist {
  hand: Skeleton;
  placed: Skeleton;
}

const point = /* @__PURE__ */ createVec3();

function* shapeFist(open: Skeleton, sweep: Sweep, radius: number, slant: number): Search<Fist> {
  const axis: Vec3 = [Math.cos(slant), 0, Math.sin(slant)];
  const distance = (at: Vec3) => vec3.length(vec3.cross(point, at, axis)) - radius - SLACK;
  const rod: Surface = { solid: { distance }, sign: 1, scale: 1, queries: 0 };
  const [hand, placed] = [createSkeleton(), createSkeleton()];
  copySkeleton(hand, open);
  hand[0] = { position: [0, radius + 0.025, REACH], orientation: createQuat() };
  fromAngles(hand[1].orientation, THUMB_FLAT);
  yield* clear(hand, rod);
  for (let f = 1; f < 5; f++) yield* closeFinger(hand, rod, sweep, f);
  chain(placed, hand);
  return { hand, placed };
}

/** Every placing of the fist that is worth a try, the most natural first. */
const placingsOf = (crossings: Crossing[]) =>
  crossings
    .flatMap((crossing) =>
      ROLLS.flatMap((roll) =>
        SLIDES.map((slide) => ({
          crossing,
          roll,
          slide,
          cost: crossing.cost + Math.abs(roll) + SLIDE_COST * Math.abs(slide),
        })),
      ),
    )
    .sort((a, b) => a.cost - b.cost);

/** A quick look at a finger's joints: whether it would lie on the surface, and not in it or in the air. */
function liesOn({ placed }: Fist, place: Skeleton[0], surface: Surface, finger: number): boolean {
  const knuckle = knuckleOf(finger);
  let least = Infinity;
  // The middle joint, and halfway along the bones on each side of it.
  for (const other of [knuckle + 1, knuckle, knuckle + 2]) {
    vec3.lerp(point, placed[knuckle + 1].position, placed[other].position, 0.5);
    const gap = distanceTo(surface, fromLocal(point, place, point)) - (RADII[knuckle + 1] + RADII[other]) / 2000;
    if (gap < PRESSED) return false;
    least = Math.min(least, gap);
  }
  return least < LOOSE;
}

/**
 * Closes the hand in a fist around a thin handle, turned and slid as little as lets the most fingers go around. The
 * fingers start out curled, so they pass through a gap that they could not close into. False if no fist has room
 * within `mostCost` of the most natural one.
 */
export function* closeFist(
  hand: Skeleton,
  digits: readonly Digit[],
  surface: Surface,
  handle: Handle,
  crossings: Crossing[],
  mostCost: number,
): Search<boolean> {
  const [open, trial, best] = Array.from({ length: 3 }, createSkeleton);
  copySkeleton(open, hand);
  const sweep = openFingers(open, digits);
  const fists = new Map<Crossing, Fist>();
  const place = { position: createVec3(), orientation: createQuat() };
  const limit = surface.queries + MOST_QUERIES;
  const budget = crossings[0].cost + mostCost;
  let least = budget;
  for (const { crossing, roll, slide, cost } of placingsOf(crossings)) {
    if (cost >= least || surface.queries > limit) break;
    const fist = fists.get(crossing) ?? (yield* shapeFist(open, sweep, handle.radius, crossing.slant));
    fists.set(crossing, fist);
    vec3.scaleAndAdd(place.position, handle.center, crossing.axis, slide);
    quat.multiply(place.orientation, quat.setAxisAngle(place.orientation, crossing.axis, roll), crossing.orientation);
    let [misses, total] = [0, cost];
    const isWorthIt = () => misses <= MOST_MISSES && total < least;
    for (let f = 4; f > 0 && isWorthIt(); f--) {
      if (liesOn(fist, place, surface, f)) continue;
      misses++;
      total += MISS_COSTS[f];
    }
    yield;
    if (!isWorthIt()) continue;

    copySkeleton(trial, fist.hand);
    fromLocal(trial[0].position, place, trial[0].position);
    quat.copy(trial[0].orientation, place.orientation);
    let fits = isPalmClear(trial, surface);
    for (let f = 1; f < 5 && fits; f++) {
      fits = !isWithin(trial, surface, knuckleOf(f), PRESSED) || (yield* curlClear(trial, digits, surface, f));
      yield;
    }
    if (!fits) continue;
    least = total;
    copySkeleton(best, trial);
  }
  if (least === budget) return false;
  for (let f = 1; f < 5; f++) yield* closeFinger(best, surface, sweep, f);
  fromAngles(best[1].orientation, THUMB_OPPOSED);
  const around = !isWithin(best, surface, 1, 0) && (yield* closeFinger(best, surface, sweep, 0));
  if ((yield* restThumb(best, digits[0], surface, around)) === Infinity) return false;
  copySkeleton(hand, best);
  return true;
}
