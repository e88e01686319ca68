import type { SweptBody } from '../sweep/swept-body.js';
import type { Body } from '../world/motion.js';

// A loose body that is this many times heavier hardly gives way, so it is a wall too.
const WALL_MASS_RATIO = 2;

/** Whether a body that passed through this neighbour would be lost behind it. */
export function isWall(swept: SweptBody, other: Body | undefined): boolean {
  const { body, context } = swept;
  const { physics } = context;
  if (swept.passesThrough(other)) return false;
  if (context.isScenery(other)) return true;
  const heavy = physics.getMass(other) > WALL_MASS_RATIO * physics.getMass(body);
  return heavy && !context.isDriven(other) && !physics.isJointed(body);
}
