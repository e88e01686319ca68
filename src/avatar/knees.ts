import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Quat, type Vec3 } from '../math/pose.js';
import { across, aimBone, directionOf, distanceOf, type Limb, placeJoint } from './limb.js';

/** In the body's frame. Feet come forward as they rise, to stay beneath a body that leans. */
const RISE: Vec3 = [0, 1, -0.3];
const AHEAD: Vec3 = [0, 0, -1];
/** The share of its length by which a leg can fold. */
const MOST_FOLD = 0.75;

const ankle = /* @__PURE__ */ createVec3();
const knee = /* @__PURE__ */ createVec3();
const pole = /* @__PURE__ */ createVec3();
const line = /* @__PURE__ */ createVec3();
const foot = /* @__PURE__ */ createQuat();

/** Lifts a foot from where the animation has it, by as much as the body has sunk, and keeps its slope. */
export function bendKnee(leg: Limb, body: Quat, sunk: number): void {
  if (!(sunk > 0)) return;
  const hip = leg[0].pose.position;
  const lift = Math.min(sunk, MOST_FOLD * (distanceOf(leg[0], leg[1]) + distanceOf(leg[1], leg[2])));
  quat.copy(foot, leg[2].pose.orientation);
  // The knee goes on the way that it is bent already, and forward if the leg is straight.
  across(pole, vec3.subtract(pole, leg[1].pose.position, hip) as Vec3, directionOf(line, hip, leg[2].pose.position));
  vec3.scaleAndAdd(pole, pole, vec3.transformQuat(line, AHEAD, body), 4 * lift);
  vec3.scaleAndAdd(ankle, leg[2].pose.position, vec3.transformQuat(ankle, RISE, body), lift);
  aimBone(leg[0], leg[1], placeJoint(knee, leg, ankle, pole));
  aimBone(leg[1], leg[2], ankle);
  leg[2].turnTo(foot);
}
