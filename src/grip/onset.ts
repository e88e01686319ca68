// When did the fingers begin to open? By the frame that notices a release, only a frame or two lie on the control's
// falling ramp, and many ramps could explain them. So ramps of several shapes are tried from many starts, each start
// is weighted by its posterior probability, and the answer is the middle of that distribution.
import { differences, interquartileMean, median } from '../math/statistics.js';

/** One way that fingers open. */
interface Shape {
  /** How far they have opened, from 0 to 1, is a cubic in the share of the ramp's time that has passed. */
  linear: number;
  square: number;
  cube: number;
  /** How common it is, beside the others. */
  prior: number;
}

/** From straight to steadily accelerating, and then S-shaped. */
const SHAPES: Shape[] = [
  { linear: 1, square: 0, cube: 0, prior: 3.8 },
  { linear: 0.48, square: 0.85, cube: -0.33, prior: 1.5 },
  { linear: 0.15, square: 1.12, cube: -0.27, prior: 1.5 },
  { linear: 0, square: 1, cube: 0, prior: 2.8 },
  { linear: 0, square: 3, cube: -2, prior: 3.7 },
];

/** How many starts are tried, and how long before the last steady frame the first is, as a share of a usual ramp. */
const STARTS = 32;
const EARLIEST_START = 0.6;
/** Seconds. Pressure that has ebbed for longer was not yet a decision to let go. */
const LONGEST_DELAY = 0.1;

/** Most ramps last within this of the usual time, in natural logarithms. The rest, mostly slower, are rare. */
const USUAL_SPREAD = 0.48;
const RARE_CENTER = 0.55;
const RARE_COST = 2.5;

/** A value within this of the median of the frames before it is still part of the hold. */
const STEADY = 0.035;
const STEADY_FRAMES = 5;
/** The same for a hold that has not even begun to ease. */
const FIRM = 0.01;
/** The level of the hold comes from this many frames, without any under this share of it, when it was still closing. */
const HELD_FRAMES = 12;
const HELD_SHARE = 0.8;
/** A control that has fallen this far may have reached its stop some time ago. */
const FULLY_OPEN = 0.97;

/** The noise of a value: that of eight bits, plus the hold's tremor, plus this share of its fall. */
const ROUNDING_NOISE = 0.0014;
const SHAPE_NOISE = 0.03;
/** A fall of fewer times the noise than this may be tremor. */
const CLEAR_FALL = 3;

/** A fall that has gone on for this many usual ramps may have begun with a grip that only eased. */
const EASING_RAMPS = 1.5;
/** Easing falls by at least this much a frame, and the ramp after it is this many times as steep. */
const LEAST_EASING = 0.001;
const STEEPER = 2.5;

const SHARE_PRECISION = 1e-5;

const fallAt = ({ linear, square, cube }: Shape, share: number): number =>
  share <= 0 ? 0 : share >= 1 ? 1 : share * (linear + share * (square + share * cube));

/** The reverse of `fallAt`, by bisection. */
function shareAt(shape: Shape, fall: number): number {
  let share = 0.5;
  for (let half = 0.25; half > SHARE_PRECISION; half /= 2) share += fallAt(shape, share) < fall ? half : -half;
  return share;
}

/** The prior density of a ramp that lasts `ratio` times as long as usual, over the logarithm of that. */
function durationPrior(ratio: number): number {
  const log = Math.log(ratio);
  const spread = (log / USUAL_SPREAD) ** 2;
  return Math.exp(-Math.min(spread * spread, RARE_COST + (log - RARE_CENTER) ** 2));
}

/** Up to `count` values before the one at `index`. */
const before = (values: number[], index: number, count: number): number[] =>
  values.slice(Math.max(0, index - count), index);

/** Walks back up the ramp to the last frame in which the hold was steady. */
function lastSteady(values: number[], tolerance: number): number {
  let top = values.length - 2;
  while (top && values[top] < Math.max(values[top - 1], median(before(values, top, STEADY_FRAMES))) - tolerance) top--;
  return top;
}

/** The frames that a ramp has to explain. */
interface Fall {
  clock: number[];
  /** How far each is below the hold, as a share of it. */
  fallen: number[];
  noise: number;
  /** The last that is still on the ramp. Every ramp that is tried passes through it. */
  anchor: number;
}

/** The posterior odds that the ramp began at each of `starts`, summed over the shapes. */
function oddsOf(starts: number[], { clock, fallen, noise, anchor }: Fall, usual: number): number[] {
  const first = clock.findIndex((time) => time > starts[0]);
  const odds = starts.map(() => 0);
  for (const shape of SHAPES) {
    const share = shareAt(shape, fallen[anchor]);
    // A ramp that lingers near the anchor's value is likelier to be seen there.
    const chance = shape.prior / share / (fallAt(shape, share + SHARE_PRECISION) - fallAt(shape, share));
    for (let k = 0; k < starts.length; k++) {
      const duration = (clock[anchor] - starts[k]) / share;
      // Student's t with five degrees of freedom, since no finger follows a formula.
      let misfit = 1;
      for (let i = first; i < clock.length; i++) {
        const miss = fallen[i] - fallAt(shape, (clock[i] - starts[k]) / duration);
        misfit *= 1 + (miss / (noise + SHAPE_NOISE * Math.abs(fallen[i]))) ** 2 / 5;
      }
      odds[k] += (chance * durationPrior(duration / usual)) / (misfit * misfit * misfit);
    }
  }
  return odds;
}

/**
 * When a control began to open, from its recent `values` and their `clock`. `usual` is how many seconds such a control
 * takes to open.
 */
export function findOnset(clock: number[], values: number[], usual: number): number {
  const newest = values.length - 1;
  if (!newest) return clock[0];

  // A grip that eases and then opens has two slopes. Only the steep one is the ramp, so the other is levelled.
  const firm = lastSteady(values, FIRM);
  const easing = median(differences(values.slice(firm)).map((change) => -change));
  const eased = clock[newest] - clock[firm] > EASING_RAMPS * usual && easing > LEAST_EASING;
  if (eased && values[newest - 1] - values[newest] > STEEPER * easing) {
    const levelled = values.map((value, i) => value + easing * (i - newest));
    return findOnset(clock, levelled, usual);
  }

  const top = lastSteady(values, STEADY);
  // The last steady frame may already have begun to fall, so the level is that of the frames before it.
  const held = before(values, top, HELD_FRAMES).filter((value) => value > HELD_SHARE * values[top]);
  const level = held.length ? median(held) : values[top];
  const fallen = values.map((value) => 1 - value / level);
  const noise = ROUNDING_NOISE + (held.length && median(held.map((value) => Math.abs(1 - value / level))));
  const anchor = fallen[newest] < FULLY_OPEN ? newest : newest - 1;
  // With no frame on the ramp, it began somewhere between the last two.
  const between = (clock[newest - 1] + clock[newest]) / 2;
  if (!(fallen[anchor] > CLEAR_FALL * noise)) return between;

  // The ramp began before the first frame that has clearly fallen.
  let clear = anchor;
  while (clear > top + 1 && fallen[clear - 1] > CLEAR_FALL * noise) clear--;
  const earliest = clock[top] - EARLIEST_START * usual;
  const spacing = (clock[clear] - earliest) / STARTS;
  const starts: number[] = [];
  for (let k = 0; k < STARTS; k++) starts.push(earliest + (k + 0.5) * spacing);
  const onset = interquartileMean(starts, oddsOf(starts, { clock, fallen, noise, anchor }, usual));
  return Math.max(Number.isFinite(onset) ? onset : between, clock[newest - 1] - LONGEST_DELAY);
}
