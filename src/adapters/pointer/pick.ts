import { vec3 } from 'gl-matrix';
import type { Grabbable } from '../../interaction/handles.js';
import { createPose, createVec3, toLocal, type Vec3 } from '../../math/pose.js';
import { outwardAt } from '../../shape/outward.js';
import { heightAt, type PointerView, type Spot, unproject } from './view.js';

/** An object, and the place on it to take it by, in its own frame. */
export interface Pick {
  object: Grabbable;
  point: Vec3;
}

// People press where a moving thing was a moment ago, or where it is about to be.
const MOMENTS = [0, -0.04, 0.04, -0.08, 0.08, -0.12, -0.16];
const MOST_STEPS = 192;
// No step is shorter than the lesser of these shares of the object's size and of the canvas's height.
const STEP_OF_OBJECT = 1 / 48;
const STEP_OF_CANVAS = 1 / 100;
// In m/s. Anything faster is caught rather than picked up.
const MOVING_SPEED = 0.5;

const pose = /* @__PURE__ */ createPose();
const [velocity, near, far, origin, direction, probe] = /* @__PURE__ */ Array.from({ length: 6 }, createVec3);

/** Where the ray comes nearest to an object, and by what share of the canvas's height it misses. */
interface Approach {
  miss: number;
  depth: number;
  point: Vec3;
}

const nearest: Approach = { miss: Infinity, depth: 0, point: createVec3() };

/** Walks the ray past the object's solid, in steps as long as the distance to it. */
function trace(approach: Approach, { solid }: Grabbable, view: PointerView, tolerance: number): Approach {
  toLocal(origin, pose, near);
  vec3.subtract(direction, toLocal(direction, pose, far), origin);
  const stretch = vec3.length(direction);
  const middle = -vec3.dot(origin, direction) / stretch ** 2;
  const margin = solid.radius + tolerance * heightAt(view, Math.abs(middle));
  approach.miss = Infinity;
  if (vec3.length(vec3.scaleAndAdd(probe, origin, direction, middle)) > margin) return approach;
  let depth = Math.max(middle - margin, 1e-3);
  for (let i = 0; i < MOST_STEPS && depth < middle + margin && approach.miss > 0; i++) {
    const gap = solid.distance(vec3.scaleAndAdd(probe, origin, direction, depth) as Vec3);
    const miss = Math.max(0, gap / heightAt(view, depth) - 1e-3);
    if (miss < approach.miss) {
      approach.miss = miss;
      approach.depth = depth;
      vec3.copy(approach.point, probe);
    }
    depth += Math.max(gap, Math.min(margin * STEP_OF_OBJECT, heightAt(view, depth) * STEP_OF_CANVAS)) / stretch;
  }
  return approach;
}

/** Moves a point that lies outside an object onto its surface. */
function land({ object: { solid }, point }: Pick): void {
  const gap = solid.distance(point);
  if (gap > 0) vec3.scaleAndAdd(point, point, outwardAt(direction, solid, point), -gap);
}

/** The nearest object under `spot`, or else the one that it misses least, by up to `tolerance` of the canvas's height. */
export function pick(objects: Iterable<Grabbable>, view: PointerView, spot: Spot, tolerance: number): Pick | undefined {
  unproject(near, view, spot, 0);
  unproject(far, view, spot, 1);
  let picked: Pick | undefined;
  let best = Infinity;
  for (const object of objects) {
    if (!object.enabled || object.removed) continue;
    const held = object.heldBy.length > 0;
    if (held && object.settings.twoHands === 'refuse') continue;
    const assist = !held && vec3.length(object.getVelocity(velocity)) > MOVING_SPEED ? object.settings.catchAssist : 0;
    const allowed = tolerance * (1 + assist);
    for (let i = 0; i < (assist ? MOMENTS.length : 1); i++) {
      vec3.scaleAndAdd(pose.position, object.getPose(pose).position, velocity, MOMENTS[i] * assist);
      const approach = trace(nearest, object, view, allowed);
      const score = approach.miss + Math.abs(MOMENTS[i]) * 0.01 + approach.depth * 1e-7;
      if (approach.miss > allowed || score >= best) continue;
      picked = { object, point: [...approach.point] };
      best = score;
    }
  }
  if (picked) land(picked);
  return picked;
}
