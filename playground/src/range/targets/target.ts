import { Line3, Vector3 } from 'three';
import type { Cheer } from '../../stage/cheer.js';
import type { Stage } from '../../stage/scene.js';
import type { Flight, FlightListener } from '../flight.js';

export interface Target extends FlightListener {
  /** Where aim assist steers to. */
  center: Vector3;
  reset?(): void;
}

export type AddTarget = (stage: Stage, cheer: Cheer) => Target;

const path = new Line3();
const nearest = new Vector3();

/** How near the surface of a thrown thing came to a point in the latest frame. */
export function clearance({ from, to, radius }: Flight, point: Vector3): number {
  const closest = from.equals(to) ? to : path.set(from, to).closestPointToPoint(point, true, nearest);
  return closest.distanceTo(point) - radius;
}

/** Returns a test that passes once for each throw. */
export function oncePerThrow(): (flight: Flight) => boolean {
  const seen = new WeakSet<Flight>();
  return (flight) => !seen.has(flight) && Boolean(seen.add(flight));
}
