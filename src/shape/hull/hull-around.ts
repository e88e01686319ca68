import type { ShapeOfType } from '../shape.js';
import { outermostPoints } from './outermost-points.js';

/** A rounded hull gets a corner in each of this many directions. */
const DIRECTIONS = 200;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The hulls of one compound have about this many corners between them. */
const SHARED_CORNERS = 1200;
const LEAST_CORNERS = 24;

/** Moves the outermost point in each direction `border` farther that way. */
function addBorder(points: number[], border: number, directions: number): number[] {
  const rounded: number[] = [];
  for (let i = 0; i < directions; i++) {
    const y = 1 - (2 * i + 1) / directions;
    const x = Math.sqrt(1 - y * y) * Math.cos(i * GOLDEN_ANGLE);
    const z = Math.sqrt(1 - y * y) * Math.sin(i * GOLDEN_ANGLE);
    const reach = (at: number): number => points[at] * x + points[at + 1] * y + points[at + 2] * z;
    let best = 0;
    for (let at = 3; at < points.length; at += 3) if (reach(at) > reach(best)) best = at;
    rounded.push(points[best] + border * x, points[best + 1] + border * y, points[best + 2] + border * z);
  }
  return rounded;
}

/**
 * A hull around any number of points, rounded by a `border` in metres. One that is among `parts` others gets fewer
 * corners, so that a whole compound is quick to prepare.
 */
export function hullAround(points: ArrayLike<number>, border = 0, parts = 1): ShapeOfType<'hull'> {
  const most = Math.max(LEAST_CORNERS, Math.floor(SHARED_CORNERS / Math.max(2, parts)));
  const corners = outermostPoints(points, most);
  return { type: 'hull', points: border > 0 ? addBorder(corners, border, Math.min(DIRECTIONS, most)) : corners };
}
