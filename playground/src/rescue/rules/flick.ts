import type { Vec3 } from 'handfeel';

/** A place on the screen, as sideways and upward metres for each metre ahead of the eye. */
export interface OnScreen {
  x: number;
  y: number;
}

/** A haven as the eye sees it. */
export interface Mark extends OnScreen {
  halfWidth: number;
}

/** Slower than this, in m/s, the pointer was carrying and not flicking. */
const FLICK_SPEED = 1;
/** However far to the side a flick leans, it stays in sight. */
const WIDEST = 0.65;
const HALF_HEIGHT = 0.17;

function nearest<Each>(marks: Each[], offBy: (mark: Each) => number): Each | undefined {
  return marks.filter((mark) => offBy(mark) < 1).sort((a, b) => offBy(a) - offBy(b))[0];
}

/**
 * What a mouse or a finger meant by letting go. A screen shows no depth, so strength does not count. The answer is
 * the haven that it was dragged to or flicked toward, the bearing of a flick at nothing, or undefined for no throw.
 */
export function readFlick<Each extends Mark>(
  draggedTo: OnScreen | undefined,
  [right, up, back]: Vec3,
  marks: Each[],
  wave: number,
): Each | number | undefined {
  const under =
    draggedTo &&
    nearest(marks, ({ x, y, halfWidth }) => Math.hypot((x - draggedTo.x) / halfWidth, (y - draggedTo.y) / HALF_HEIGHT));
  if (under || up <= 0 || Math.hypot(right, up, back) < FLICK_SPEED) return under;
  const bearing = Math.min(Math.max(right / Math.max(-back, 0.01), -WIDEST), WIDEST);
  const tolerance = 0.17 + 0.38 * 0.85 ** wave;
  return nearest(marks, ({ x }) => Math.abs(x - bearing) / tolerance) ?? bearing;
}
