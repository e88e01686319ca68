import { vec3 } from 'gl-matrix';
import { composePoses, createVec3, type Vec3 } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { RADII } from './anatomy.js';
import { isWithin } from './contact.js';
import type { Digit } from './fingers.js';
import { INDEX_TIP, THUMB_TIP } from './joints.js';
import { chain, copySkeleton, createSkeleton, fromAngles, type Skeleton } from './skeleton.js';
import { distanceTo, type Search, type Surface } from './surface.js';

/** How far the thumb is bent toward the palm and spread from it, and the curl of its two joints, each from 0 to 1. */
type Posture = number[];

interface Verdict {
  posture: Posture;
  /** From the tip's skin to the surface. */
  gap: number;
  cost: number;
}

/** The first bone's bend and spread at 0 and 1, in radians. It rolls to face the fingers as it comes across. */
const BEND = [-0.25, 1.15];
const SPREAD = [0.25, 1.15];
const ROLL = [1.7, 1.05];
/** In a fist the fingers stop the thumb's two joints short of how far they can bend. */
const MOST_CURLS = [1.7, 1.25];
const STARTS: Posture[] = [0, 0.35, 0.7, 1].flatMap((bend) =>
  [0.2, 0.6, 1].flatMap((spread) => [0.15, 0.6].map((curl) => [bend, spread, curl, curl])),
);
const STEPS = { first: 0.16, last: 0.015, mostRounds: 12 };
const MOST_TRIES = 3;

// Lengths are in metres.

/** A tip this near is on the surface. */
export const RESTING = 0.003;
const TIP_GAP = 0.0005;
/** Touching with the nail, or on the same side as the fingers, is as unwelcome as a gap of twice this. */
const NAIL_COST = 0.006;
const SAME_SIDE_COST = 0.008;
/** A tip that closing has brought this near is drawn to stay where it is, by this share of the way that it strays. */
const NEARLY = 0.025;
const STRAY_COST = 0.5;
/** The outer joints of the index and middle fingers, and how deep the thumb may press into them. */
const NEIGHBOURS = [7, 8, 9, 12, 13, 14];
const PRESS = 0.003;

const angles = /* @__PURE__ */ createVec3();
const outward = /* @__PURE__ */ createVec3();
const nail = /* @__PURE__ */ createVec3();

const between = ([from, to]: number[], share: number): number => from + (to - from) * share;

function pose(hand: Skeleton, { bones }: Digit, [bend, spread, ...curls]: Posture): void {
  fromAngles(hand[1].orientation, [between(BEND, bend), between(SPREAD, spread), between(ROLL, spread)]);
  for (let b = 1; b < 3; b++) {
    vec3.lerp(angles, bones[b].minRotation, bones[b].maxRotation, curls[b - 1] * MOST_CURLS[b - 1]);
    fromAngles(hand[1 + b].orientation, angles);
  }
}

/** From the skin of a placed fingertip to the surface. */
const tipGap = (placed: Skeleton, surface: Surface, tip: number, out?: Vec3): number =>
  distanceTo(surface, placed[tip].position, out) - RADII[tip] / 1000;

const meetsFingers = (placed: Skeleton): boolean =>
  NEIGHBOURS.some((j) =>
    [THUMB_TIP - 1, THUMB_TIP].some(
      (own) => vec3.distance(placed[j].position, placed[own].position) < (RADII[j] + RADII[own]) / 1000 - PRESS,
    ),
  );

/**
 * Lays the thumb's pad on the surface, opposite the fingers if it can. Closing alone often misses a corner, or stops
 * with the tip in the air. A thumb that is `closed` stays as it is unless this does better. Returns the tip's gap, which
 * is infinite if the thumb has no room at all.
 */
export function* restThumb(hand: Skeleton, thumb: Digit, surface: Surface, closed: boolean): Search<number> {
  const [trial, placed] = [createSkeleton(), createSkeleton()];
  copySkeleton(trial, hand);
  chain(placed, hand);
  const before = closed ? tipGap(placed, surface, THUMB_TIP) : Infinity;
  if (before < RESTING) return before;
  const fingersSide = createVec3();
  const closedTip = vec3.copy(createVec3(), placed[THUMB_TIP].position);
  const strayCost = before < NEARLY ? STRAY_COST : 0;
  tipGap(placed, surface, INDEX_TIP, fingersSide);

  function judge(posture: Posture): Verdict {
    pose(trial, thumb, posture);
    for (let j = 1; j <= THUMB_TIP; j++) composePoses(placed[j], placed[j - 1], trial[j]);
    const gap = tipGap(placed, surface, THUMB_TIP, outward);
    vec3.transformQuat(nail, [0, 1, 0], placed[THUMB_TIP].orientation);
    const manner =
      SAME_SIDE_COST * vec3.dot(outward, fingersSide) -
      NAIL_COST * vec3.dot(outward, nail) +
      strayCost * vec3.distance(closedTip, placed[THUMB_TIP].position);
    return { posture, gap, cost: gap < 0 || meetsFingers(placed) ? Infinity : Math.abs(gap - TIP_GAP) + manner };
  }

  function isClear({ posture, cost }: Verdict): boolean {
    pose(trial, thumb, posture);
    return cost < Infinity && !isWithin(trial, surface, 1, -TIP_GAP);
  }

  function* refine(best: Verdict): Search<Verdict> {
    for (let step = STEPS.first, round = 0; step > STEPS.last && round < STEPS.mostRounds; round++) {
      const { cost } = best;
      for (let way = 0; way < 8; way++) {
        const posture = [...best.posture];
        posture[way >> 1] = unit(posture[way >> 1] + (way & 1 ? -step : step));
        if (posture[way >> 1] === best.posture[way >> 1]) continue;
        const next = judge(posture);
        if (next.cost < best.cost && isClear(next)) best = next;
        yield;
      }
      if (best.gap < 2 * TIP_GAP) break;
      if (best.cost === cost) step /= 2;
    }
    return best;
  }

  let best: Verdict | undefined;
  let tries = 0;
  for (const start of STARTS.map(judge).sort((a, b) => a.cost - b.cost)) {
    yield;
    if (!isClear(start)) continue;
    const refined = yield* refine(start);
    if (!best || refined.gap < best.gap) best = refined;
    if (best.gap < RESTING || ++tries === MOST_TRIES) break;
  }
  // A thumb that reaches nothing looks better closed than straining toward it.
  if (!best || (closed && best.gap > RESTING)) return before;
  pose(hand, thumb, best.posture);
  return best.gap;
}
