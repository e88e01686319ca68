import { vec3 } from 'gl-matrix';
import type { PosedBone } from '../hand/rig/posed-bone.js';
import { createQuat, createVec3, turnOnto, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';

/** An arm or a leg, from the body outward. */
export type Limb = [upper: PosedBone, lower: PosedBone, end: PosedBone];

const from = /* @__PURE__ */ createVec3();
const to = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createQuat();

export const directionOf = (out: Vec3, start: Vec3, end: Vec3): Vec3 =>
  vec3.normalize(out, vec3.subtract(out, end, start)) as Vec3;

export const distanceOf = (a: PosedBone, b: PosedBone): number => vec3.distance(a.pose.position, b.pose.position);

/** The part of `vector` that lies across a unit `axis`. */
export const across = (out: Vec3, vector: Vec3, axis: Vec3): Vec3 =>
  vec3.scaleAndAdd(out, vector, axis, -vec3.dot(vector, axis)) as Vec3;

/** Turns a bone the shortest way, until `child` lies toward `point`. */
export function aimBone(bone: PosedBone, child: PosedBone, point: Vec3): void {
  const { position } = bone.pose;
  bone.turnBy(turnOnto(turn, directionOf(from, position, child.pose.position), directionOf(to, position, point)));
}

/** Where the elbow or knee goes, on the side of `pole`, for the limb to end on `target` or else point at it. */
export function placeJoint(out: Vec3, limb: Limb, target: Vec3, pole: Vec3): Vec3 {
  const start = limb[0].pose.position;
  const first = distanceOf(limb[0], limb[1]);
  const second = distanceOf(limb[1], limb[2]);
  const reach = Math.max(vec3.distance(start, target), 1e-6 * first);
  const along = clamp((reach ** 2 + first ** 2 - second ** 2) / (2 * reach), -first, first);
  vec3.normalize(from, across(from, pole, directionOf(to, start, target)));
  vec3.scaleAndAdd(out, start, to, along);
  return vec3.scaleAndAdd(out, out, from, Math.sqrt(first ** 2 - along ** 2)) as Vec3;
}
