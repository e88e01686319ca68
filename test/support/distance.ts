/** Between two points in space or on a screen. */
export const distance = (a: ArrayLike<number>, b: ArrayLike<number>): number =>
  Math.hypot(...Array.from(a, (value, axis) => value - b[axis]));
