import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Pose, type Quat, turnOnto, type Vec3 } from '../math/pose.js';
import { across, directionOf } from './limb.js';

// For a right arm in the chest's frame. Any rule for the elbow must flip it somewhere. Carrying the pole from this
// direction puts that place opposite, between the shoulder blades, where no wrist goes.
const EASIEST: Vec3 = [Math.SQRT1_2, 0, -Math.SQRT1_2];
/** Radians by which the elbow swings out from straight down: always, and as the hand goes down, inward and behind. */
const SWING = { least: 0.3, down: 0.8, inward: 0.85, behind: 1.1 };
/** From the wrist, toward the elbow and the little finger. It is shorter than 1, so it never cancels the pole. */
const WRIST_PULL: Vec3 = [0.3, 0, 0.55];

const line = /* @__PURE__ */ createVec3();
const inChest = /* @__PURE__ */ createVec3();
const pull = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createQuat();

/** The direction in which an elbow points. `sign` is 1 for a right arm and -1 for a left one. */
export function findElbowPole(out: Vec3, chest: Quat, shoulder: Vec3, wrist: Pose, sign: number): Vec3 {
  vec3.transformQuat(inChest, directionOf(line, shoulder, wrist.position), quat.conjugate(turn, chest));
  inChest[0] *= sign;
  const down = Math.max(0, -inChest[1]);
  const inward = Math.max(0, -inChest[0]);
  const behind = Math.max(0, inChest[2]);
  const swing = SWING.least + SWING.down * down ** 2 + SWING.inward * inward + SWING.behind * behind * down;
  const outward = Math.sin(swing) * Math.SQRT1_2;
  vec3.transformQuat(out, vec3.set(out, outward, -Math.cos(swing), outward), turnOnto(turn, EASIEST, inChest));
  out[0] *= sign;
  vec3.transformQuat(out, out, chest);

  // A wrist bends and twists only so far, so the elbow gives way to it.
  vec3.copy(pull, WRIST_PULL)[0] *= sign;
  vec3.transformQuat(pull, pull, wrist.orientation);
  return vec3.add(out, out, across(pull, pull, line)) as Vec3;
}
