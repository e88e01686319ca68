const LONGEST_FRAME = 0.1;

/** The seconds that a frame counts for: little for a hitch or a hidden tab, and none where time ran back. */
export const clampFrame = (seconds: number): number => (seconds > 0 ? Math.min(seconds, LONGEST_FRAME) : 0);
