// The numbers that shape a release.

/** Seconds of history that bear on a throw. */
export const RELEVANT = 0.6;
/** Seconds of good tracking that restore full confidence. */
export const RECOVERY = 0.2;
/** In m/s: a hard throw, and the most that doubtful tracking is believed for. */
export const DOUBTFUL_LIMIT = 12;
/** How many samples a trace shows. */
export const TRACED = 16;

/** A boost fades in between these speeds, in m/s, so that setting something down stays gentle. */
export const GENTLE = 1;
export const BRISK = 4;
/** The mass, in kilograms, that an arm swings anyway. */
export const ARM = 2;
