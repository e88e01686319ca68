import { quat, vec3 } from 'gl-matrix';
import {
  createQuat,
  createVec3,
  IDENTITY,
  type Pose,
  toLocal,
  toTracking,
  turnOnto,
  type Vec3,
} from '../../math/pose.js';
import { type PointerView, type Spot, unproject } from './view.js';

const FORWARD: Vec3 = [0, 0, -1];

const near = /* @__PURE__ */ createVec3();
const direction = /* @__PURE__ */ createVec3();
const unturn = /* @__PURE__ */ createQuat();

/** The line of sight through a spot, as a hand's ray in tracking space. Its +Y is up the canvas. */
export function findSight(out: Pose, view: PointerView, spot: Spot): Pose {
  const { camera, rig } = view;
  toTracking(out.position, rig, unproject(near, view, spot, 0));
  toLocal(direction, camera, unproject(direction, view, spot, 1));
  vec3.normalize(direction, vec3.subtract(direction, direction, toLocal(near, camera, near)));
  quat.multiply(out.orientation, camera.orientation, turnOnto(out.orientation, FORWARD, direction));
  quat.multiply(out.orientation, quat.conjugate(unturn, (rig ?? IDENTITY).orientation), out.orientation);
  return out;
}
