import type { Vec3 } from 'handfeel';
import { fallTime } from '../common/ballistics.js';
import type { Stage } from '../stage/scene.js';
import type { Flight } from './flight.js';

/**
 * Moves a flight on by one frame, given its velocity before and after, and says whether it has reached the ground.
 * A bounce can begin and end between two frames, and what is drawn trails physics by up to a step, so the ground is
 * looked for a little way along the arc that the thing was on.
 */
export function advanceFlight({ world }: Stage, flight: Flight, before: Vec3, after: Vec3, seconds: number): boolean {
  const { from, to, object, radius, length } = flight;
  from.copy(to);
  to.copy(object.position);
  const [vx, vy, vz] = before;
  const fall = Math.max(-world.gravity.y, 1e-6);
  const untilGround = fallTime(vy, Math.max(from.y - radius, 0), fall);
  if (untilGround <= seconds + 2 * world.timestep) {
    to.set(from.x + vx * untilGround, radius, from.z + vz * untilGround);
    return true;
  }
  // A long thing that tumbles meets the ground with one end, while its middle is still high.
  const struck = vy < 0 && after[1] > vy && to.y < length - vy * world.timestep;
  if (struck) to.y = radius;
  return struck;
}
