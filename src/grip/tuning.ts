// The numbers that decide when a hand closes and opens.

/** Where each way of closing a hand is kept among a sample's levels. */
export const TRIGGER = 0;
export const SQUEEZE = 1;
export const PINCH = 2;
export const FIST = 3;

/** A new squeeze is a rise of this much from the trough: far more than tremor, and no need to return to zero. */
export const CLEAR_RISE = 0.15;
export const TREMOR = 0.07;
/** Resting fingers press a force grip by about 0.1. */
export const NO_CONTACT = 0.04;

/** Tips 20 mm apart, on a hand of average size. */
export const PINCHED = 0.79;
/** Fingers curled two thirds of the way, and half of it. */
export const CLENCHED = 0.65;
export const HALF_CLENCHED = 0.47;
/** About 22 mm of pinch. Joints jitter far more than a trigger does. */
export const OPENING = 0.23;
/** As a fist opens, the thumb can pass the index tip. For this many seconds that is no pinch. */
export const UNFOLDING = 0.12;

/** Seconds that a thrower takes to open a trigger, and a bare hand. */
export const USUAL_TRIGGER = 0.039;
export const USUAL_FINGERS = 0.12;
