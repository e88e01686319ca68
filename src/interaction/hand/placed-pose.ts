import { vec3 } from 'gl-matrix';
import { composePoses, copyPose, type Pose } from '../../math/pose.js';
import type { World } from '../world.js';
import type { HandRecord } from './record.js';

/** Where the grip is drawn if no wall is in its way: on what it holds, on a button that it presses, or at the device. */
export function getPlacedPose(out: Pose, world: World, hand: HandRecord): Pose {
  const grasp = world.holds.graspOf(hand);
  const drawnGrip = grasp?.handle.drawnGrip;
  if (drawnGrip && grasp.hold.grabbable.mover.alive) {
    return composePoses(out, grasp.hold.grabbable.handle.getPose(out), drawnGrip);
  }
  const { touches, tracking, player } = hand;
  vec3.add(
    copyPose(out, tracking.grip).position,
    out.position,
    touches.stopped ? touches.offset : player.tracking.rigAhead,
  );
  return out;
}
