import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Quat, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import { orient } from './wrist-frame.js';

/** A way to turn a hand so that a handle lies across its palm. */
export interface Crossing {
  orientation: Quat;
  /** Along the handle, toward the thumb's side. */
  axis: Vec3;
  /** Radians from straight across the wrist: the thumb's end of a handle lies nearer the fingertips. */
  slant: number;
  /** How unwelcome the turn is, in radians. */
  cost: number;
}

const LEAST_SLANT = 0.24;
const MOST_SLANT = 0.65;
/** A forearm rolls freely, while a wrist that swings aside leaves the player's arm. A swing counts this much more. */
const SWING_COST = 2;
/** Given the choice, people turn the thumb up or inward. It is worth this many radians. */
const COMFORT = 0.4;

const axisOf = (orientation: Quat, axis: Vec3) => vec3.transformQuat(createVec3(), axis, orientation);

/** How unwelcome it is, in radians, to draw a wrist at `to` while the player's is at `from`. */
export function costOfTurn(from: Quat, to: Quat, up: Vec3): number {
  const arm = axisOf(from, [0, 0, 1]);
  const swing = vec3.angle(arm, axisOf(to, [0, 0, 1]));
  const roll = vec3.angle(axisOf(from, [0, 1, 0]), axisOf(to, [0, 1, 0]));
  const upAndInward = vec3.add(arm, up, vec3.cross(arm, arm, up));
  return Math.hypot(SWING_COST * swing, roll) - COMFORT * vec3.dot(axisOf(to, [-1, 0, 0]), upAndInward);
}

/** Both ways to lay `axis` across the palm of a hand that is turned as `wrist` is, the easier first. */
export function crossingsOf(wrist: Quat, axis: Vec3, up: Vec3): Crossing[] {
  const arm = axisOf(wrist, [0, 0, 1]);
  const back = axisOf(wrist, [0, 1, 0]);
  const crossings = [1, -1].map((sign) => {
    const along = vec3.scale(createVec3(), axis, sign) as Vec3;
    const lean = -vec3.dot(along, arm);
    const slant = clamp(Math.asin(clamp(lean, -1, 1)), LEAST_SLANT, MOST_SLANT);
    // From the handle to the wrist: as near to the arm as can be, and where that says little, keeping the palm's way.
    const out = vec3.scaleAndAdd(createVec3(), arm, along, lean);
    vec3.scaleAndAdd(out, vec3.cross(createVec3(), back, along), out, SWING_COST ** 2);
    vec3.normalize(out, out);
    const orientation = createQuat();
    orient(orientation, out as Vec3, vec3.negate(createVec3(), along) as Vec3);
    quat.rotateY(orientation, orientation, slant);
    return { orientation, axis: along, slant, cost: costOfTurn(wrist, orientation, up) };
  });
  return crossings.sort((a, b) => a.cost - b.cost);
}
