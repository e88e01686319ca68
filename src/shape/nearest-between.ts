import { vec3 } from 'gl-matrix';
import { blendPoses, createPose, createVec3, fromLocal, type Pose, toLocal, type Vec3 } from '../math/pose.js';
import type { Solid } from './shape.js';

const PROJECTIONS = 3;
const MOST_STEPS = 12;

const outward = /* @__PURE__ */ createVec3();
const point = /* @__PURE__ */ createVec3();
const next = /* @__PURE__ */ createVec3();
const between = /* @__PURE__ */ createPose();

/**
 * Writes the point of `moving`, in its own frame, that is about nearest to `fixed`, and returns how far it is from that.
 * `pose` is that of `moving` in the frame of `fixed`. Of two faces that meet, it finds the point before the centre.
 */
export function nearestBetween(out: Vec3, moving: Solid, pose: Pose, fixed: Solid): number {
  vec3.copy(point, fixed.center);
  let gap = Infinity;
  for (let i = 0; i < PROJECTIONS && gap > 0; i++) {
    vec3.scaleAndAdd(out, out, outward, -moving.distance(toLocal(out, pose, point), outward));
    gap = fixed.distance(fromLocal(point, pose, out), outward);
    vec3.scaleAndAdd(point, point, outward, -gap);
  }
  return gap;
}

/** The same, at the first moment on the way between two poses at which the gap is no more than `margin`. */
export function firstContact(out: Vec3, moving: Solid, from: Pose, to: Pose, fixed: Solid, margin: number): number {
  for (let step = 0, share = 0; ; step++) {
    const gap = nearestBetween(out, moving, blendPoses(between, from, to, share), fixed);
    if (gap <= margin || share === 1) return gap;
    const way = vec3.distance(fromLocal(point, from, out), fromLocal(next, to, out));
    share = step < MOST_STEPS ? Math.min(1, share + gap / way) : 1;
  }
}
