/** A sensor's own pinch strength counts from here. */
export const STRONG_PINCH = 0.85;
/** It counts only while the tips are also this near, in palm lengths: about 40 mm. */
export const WIDEST_SENSED_PINCH = 0.43;
