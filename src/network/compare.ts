import { quat, vec3 } from 'gl-matrix';
import type { Pose } from '../index.js';

// A turn counts for as much as it moves a point this many metres from the middle.
const RADIUS = 0.2;

export const angleBetween = (a: Pose, b: Pose): number =>
  2 * Math.acos(Math.min(1, Math.abs(quat.dot(a.orientation, b.orientation))));

export const posesDiffer = (a: Pose, b: Pose, distance: number): boolean =>
  vec3.distance(a.position, b.position) > distance || RADIUS * angleBetween(a, b) > distance;

export function valuesDiffer(a: readonly number[], b: readonly number[]): boolean {
  for (let i = 0; i < a.length; i++) if (!(Math.abs(a[i] - b[i]) < 1e-5)) return true;
  return false;
}
