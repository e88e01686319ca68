import type { Release } from 'handfeel';
import { Vector3 } from 'three';

/** Free flight from a release, with no drag and nothing in the way. `gravity` is its downward pull in m/s². */
export interface Arc extends Pick<Release, 'position' | 'velocity'> {
  gravity: number;
}

export function pointOn({ position, velocity, gravity }: Arc, seconds: number): Vector3 {
  const point = new Vector3(...position).addScaledVector(new Vector3(...velocity), seconds);
  return point.setY(point.y - (gravity * seconds ** 2) / 2);
}

/** Seconds until a thing that rises at `rise` m/s has come down by `drop` metres, or if it cannot, is at its top. */
export const fallTime = (rise: number, drop: number, gravity: number): number =>
  Math.max(0, (rise + Math.sqrt(Math.max(0, rise ** 2 + 2 * gravity * drop))) / gravity);

export const flightTime = ({ position, velocity, gravity }: Arc, height = 0): number =>
  fallTime(velocity[1], position[1] - height, gravity);

export const landingOf = (arc: Arc, height = 0): Vector3 => pointOn(arc, flightTime(arc, height));
