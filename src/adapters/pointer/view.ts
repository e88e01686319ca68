import { vec3 } from 'gl-matrix';
import type { Rig } from '../../input/frame.js';
import { fromLocal, type Pose, type Vec3 } from '../../math/pose.js';

/** How the page shows the world. */
export interface PointerView {
  /** In world space, looking along its -Z. */
  camera: Pose;
  /** The camera's 4 x 4 projection matrix, column by column: perspective or orthographic. */
  projection: ArrayLike<number>;
  /** Where the player is, and how large. Default: at the origin. */
  rig?: Rig;
}

/** A place on the canvas: -1 to 1 from its left and from its bottom. */
export interface Spot {
  x: number;
  y: number;
}

/** The point in the world that is seen at `spot`, `depth` metres in front of the camera. */
export function unproject(out: Vec3, { camera, projection: m }: PointerView, { x, y }: Spot, depth: number): Vec3 {
  if (m[15]) vec3.set(out, (x - m[12]) / m[0], (y - m[13]) / m[5], -depth);
  else vec3.set(out, ((x + m[8]) * depth) / m[0], ((y + m[9]) * depth) / m[5], -depth);
  return fromLocal(out, camera, out);
}

/** The metres that the canvas's height spans at `depth`. */
export const heightAt = ({ projection: m }: PointerView, depth: number): number => (2 * (m[15] ? 1 : depth)) / m[5];
