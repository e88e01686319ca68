import { vec3 } from 'gl-matrix';
import { blendPoses, createPose, createVec3, invertPose, toLocal, type Vec3 } from '../../math/pose.js';
import type { Grasp, Hold } from '../behavior.js';
import { slideBy, slideTo } from '../grips/line.js';
import { followHands, followTwoHands } from './follow-hands.js';

// Each round halves what is left between a sliding hand and its place.
const SLIDE_ROUNDS = 3;

const point = createVec3();
const seated = createPose();

/** Whether the hand is on a line or an aiming grip. */
export const isGuided = ({ gripPoint }: Grasp): boolean => !!(gripPoint?.end || gripPoint?.aims);

function followBoth(hold: Hold, first: Grasp, second: Grasp): void {
  const { target } = hold;
  const share = second.gripPoint?.aims ? 0 : first.gripPoint?.aims ? 1 : 0.5;
  for (let round = 0; round < SLIDE_ROUNDS; round++) {
    followTwoHands(target, first, second, share);
    if (first.loose || share === 1) slideTo(first, toLocal(point, target, first.grip.position));
    if (second.loose || share === 0) slideTo(second, toLocal(point, target, second.grip.position));
  }
  followHands(hold, share);
}

/**
 * Like `followHands`, but loose hands slide along their lines and an aiming hand only turns the object. `arrival` is how
 * far a second hand has come onto its grip, from 0 to 1.
 */
export function followGrips(hold: Hold, seconds: number, arrival: number): void {
  const { grasps } = hold;
  const first = grasps[0];
  if (grasps.length === 1 || !grasps.some(isGuided)) {
    if (first.loose) slideBy(first, vec3.scale(point, first.relativeVelocity, seconds) as Vec3);
    followHands(hold);
    return;
  }
  followBoth(hold, first, grasps[1]);
  for (const grasp of grasps) {
    const { gripPoint, drawnGrip, offset } = grasp;
    if (!gripPoint || !drawnGrip) continue;
    blendPoses(drawnGrip, drawnGrip, invertPose(seated, offset), grasp === first ? 1 : arrival);
  }
}
