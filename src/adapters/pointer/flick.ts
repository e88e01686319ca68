import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Vec3 } from '../../math/pose.js';
import { type PointerView, type Spot, unproject } from './view.js';

/** Where a pointer was, and when in seconds. */
export interface Mark extends Spot {
  time: number;
}

// Flicks are measured in canvas heights a second, and anything slower than this is only a drag.
const DRAG_SPEED = 0.3;
const FLICK_SECONDS = 0.08;
const FASTEST_THROW = 12;
const ELEVATION = 0.6;
// A thumb never flicks quite straight, so a lean counts for less than it shows.
const LEAN = 0.6;

/** The right and up speeds of the end of a trail. A slow page reports few places, so it is read over a longer time. */
function measure(trail: Mark[], now: number, frameSeconds: number, aspect: number): [number, number] {
  const span = Math.max(FLICK_SECONDS, 2.5 * frameSeconds);
  const last = trail[trail.length - 1];
  const first = trail.find((mark) => mark.time >= last.time - span) as Mark;
  if (now - last.time > span || first.time === last.time) return [0, 0];
  const rate = 0.5 / Math.max(last.time - first.time, 0.008);
  return [(last.x - first.x) * aspect * rate, (last.y - first.y) * rate];
}

/**
 * The velocity in world space that a trail throws with, for a player of ordinary size, or undefined for a drag. Up the
 * canvas is up and away along the line of sight; how far off the object is makes no difference.
 */
export function flickVelocity(trail: Mark[], now: number, frameSeconds: number, view: PointerView): Vec3 | undefined {
  const [right, up] = measure(trail, now, frameSeconds, view.projection[5] / view.projection[0]);
  const excess = Math.hypot(right, up) - DRAG_SPEED;
  if (!(excess > 0)) return undefined;

  const spot = trail[trail.length - 1];
  const sight = vec3.subtract(
    createVec3(),
    unproject(createVec3(), view, spot, 1),
    unproject(createVec3(), view, spot, 0),
  );
  // A camera that looks straight down has the top of the canvas for its forward.
  const top = vec3.transformQuat(createVec3(), [0, 1, 0], view.camera.orientation);
  vec3.scaleAndAdd(sight, sight, top, Math.max(0, -sight[1]));
  const heading = quat.rotateY(createQuat(), createQuat(), Math.atan2(-sight[0], -sight[2]));

  const velocity: Vec3 =
    up > 0 ? [right * LEAN, up * Math.sin(ELEVATION), -up * Math.cos(ELEVATION)] : [right * LEAN, up, 0];
  vec3.transformQuat(velocity, vec3.normalize(velocity, velocity), heading);
  return vec3.scale(velocity, velocity, Math.min(FASTEST_THROW, 4 * excess ** 0.7)) as Vec3;
}
