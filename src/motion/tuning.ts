// The numbers that the estimate rests on.

/** How many of the latest samples a hand keeps. */
export const CAPACITY = 48;

// The clock

/** Seconds. Jitter never takes a stamp this far back; a replay or a new session does. */
export const RESTART = 0.1;
/** Microseconds still count at this size, which has room for seconds since 1970. */
export const LARGEST_STAMP = 1e10;

// Leaps

/** A pose repeated for fewer seconds than this comes from a slow sensor. For longer, the hand is still or lost. */
export const STALE = 0.04;
/** A pose that froze in motion longer ago than this is a hand that was stopped. */
export const LONGEST_FREEZE = 0.3;
/** In m/s: twice the fastest real swing. */
export const TOP_SPEED = 50;
/** How long a fast step goes on excusing rough ones. */
export const PACE_SECONDS = 0.15;

// The curve

/** So large that position and velocity are free. */
export const LINE_VARIANCE = 10;
export const FAULT_VARIANCE = 0.05;
/** Prior odds, as a negative logarithm. Real swings look like faults at times, so a fault has to be plain. */
export const FAULT_COST = 14;
/** The guess that a swing is so sharp that the headset's prediction wobbles around it. */
export const SHARP_WIDTH = 0.04;
export const SHARP_NOISE = 0.028;
export const WOBBLE = 0.2;
export const WOBBLE_SECONDS = 0.018;
export const WOBBLE_COST = -5;

// Reading it, in seconds

/** How far back poses count. */
export const WINDOW = 0.11;
/** How far past the newest pose a curve is believed. */
export const BEYOND = 0.02;

// The instant that was meant, in seconds

/** Between the speeds that show the swing's shape. */
export const GAP = 0.021;
/** The flattest peak of speed that an arm makes, in 1/s². */
export const FLATTEST = 100;
/** How long before the peak a thrower is likeliest to open, and how widely that varies. */
export const LEAD = 0.0035;
export const SCATTER = 0.02;
/** Opening early is common and opening late is not, so the two weigh differently. */
export const EARLY_COST = 3.5;
export const LATE_COST = 18;
/** A release up to this long after the peak is no slip. Each second more moves it back by the gain. */
export const SLIP = 0.0095;
export const SLIP_GAIN = 1.8;
/** How far back a slip is moved at most. That fades, at this rate, to nothing for a release as late as `DELIBERATE`. */
export const MOST_FORGIVEN = 0.026;
export const FADE = 0.5;
export const DELIBERATE = 0.064;
/** How long a finger has been moving when an on/off button notices at the peak, and what each second later adds. */
export const BUTTON_TRAVEL = 0.021;
export const TRAVEL_GAIN = 0.14;
export const LONGEST_TRAVEL = 0.035;
