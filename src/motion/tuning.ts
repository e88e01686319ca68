// The numbers that the clock, the history and the tests for leaps share.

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
/** In m/s: twice the fastest real swing. */
export const TOP_SPEED = 50;
