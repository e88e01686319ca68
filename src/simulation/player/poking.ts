import { quat, vec3 } from 'gl-matrix';
import { INDEX_TIP, POINTING_FINGERTIP } from '../../hand/joints.js';
import type { Side } from '../../input/frame.js';
import { createQuat, createVec3, type Quat, toTracking, type Vec3 } from '../../math/pose.js';
import { jointsInGrip } from '../throw-fingers.js';
import { type Action, along, empty, FIST, type Limb, pass, reachFor, turn, vectorToTracking } from './limb.js';

// In the player's metres: how far before the point the fingertip starts and ends, and how far past it the fingertip goes.
const CLEARANCE = 0.08;
const DEPTH = 0.02;
const PUSH_SECONDS = 0.2;

/** The index fingertip of the open hand, in the grip's frame. */
function fingertipInGrip({ body }: Limb, side: Side): Vec3 {
  const [x, y, z] = body.fingers === FIST ? jointsInGrip('fist', 0)[INDEX_TIP] : POINTING_FINGERTIP;
  return [side === 'left' ? -x : x, y, z];
}

export function* poke(limb: Limb, side: Side, point: Vec3, direction: Vec3): Action {
  yield* empty(limb);
  const way = vec3.normalize(createVec3(), vectorToTracking(limb.body, direction)) as Vec3;
  const tip = vec3.transformQuat(createVec3(), fingertipInGrip(limb, side), limb.orientation);
  const touching = along(toTracking(createVec3(), limb.body.rig, point), way, -vec3.length(tip));
  // The fingertip leads, so that the palm presses nothing else.
  const pointing = quat.rotationTo(createQuat(), vec3.normalize(tip, tip), way);
  quat.multiply(pointing, pointing, limb.orientation);
  yield* turn(limb, pointing as Quat, reachFor(limb, along(touching, way, -CLEARANCE)));
  for (const depth of [DEPTH, -CLEARANCE]) yield* pass(limb, reachFor(limb, along(touching, way, depth), PUSH_SECONDS));
}
