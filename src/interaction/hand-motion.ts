import { vec3 } from 'gl-matrix';
import type { HandInput } from '../input/frame.js';
import { composePoses, fromLocal, type Pose, underRig } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import type { HandRecord } from './hand-record.js';

const THUMB_TIP = 4 * 3;
const INDEX_TIP = 9 * 3;
const PACE_SECONDS = 0.04;
// With no ray, a hand points about 45 degrees below its grip's -Z, as controllers do.
const RAY_IN_GRIP: Pose = { position: [0, 0, 0], orientation: [-0.3827, 0, 0, 0.9239] };

function findPinchPoint({ pinchPoint, state }: HandRecord, joints: number[] | undefined): void {
  if (joints?.length === 75) {
    for (let i = 0; i < 3; i++) pinchPoint[i] = ((joints[THUMB_TIP + i] + joints[INDEX_TIP + i]) / 2) * state.rig.scale;
    fromLocal(pinchPoint, state.rig, pinchPoint);
    let square = 0;
    for (let i = 0; i < 3; i++) square += (pinchPoint[i] - state.grip.position[i]) ** 2;
    // Joints that are far from the hand, or no numbers at all, fail this.
    if (square < (0.2 * state.rig.scale) ** 2) return;
  }
  vec3.copy(pinchPoint, state.grip.position);
}

/** Keeps the hand's rough velocity and its other points. A throw uses none of this; it has a far better estimate. */
export function followHand(hand: HandRecord, input: HandInput | undefined): void {
  const { state, velocity, rigVelocity } = hand;
  hand.leapt = state.jump !== 'none' || !hand.wasTracked;
  hand.wasTracked = state.tracked;

  if (state.elapsed > 0 || hand.leapt) {
    const perSecond = state.elapsed > 0 ? 1 / state.elapsed : 0;
    if (state.jump !== 'world') {
      vec3.subtract(rigVelocity, state.rig.position, hand.lastRigPosition);
      vec3.scale(rigVelocity, rigVelocity, perSecond);
    }
    vec3.subtract(velocity, state.grip.position, hand.lastPosition);
    vec3.scale(velocity, velocity, perSecond);
    if (hand.leapt) vec3.copy(velocity, rigVelocity);
    hand.lastSpeed = hand.speed;
    const motion = vec3.subtract(hand.motion, velocity, rigVelocity);
    // Written out, since a fraction returned by a function that is not inlined becomes garbage.
    hand.speed = Math.sqrt(motion[0] ** 2 + motion[1] ** 2 + motion[2] ** 2) / state.rig.scale;
    const share = Math.min(1, state.elapsed / PACE_SECONDS);
    hand.pace += (hand.speed - hand.pace) * share;
    for (let i = 0; i < 3; i++) hand.heading[i] += (motion[i] - hand.heading[i]) * share;
    vec3.copy(hand.lastPosition, state.grip.position);
    vec3.copy(hand.lastRigPosition, state.rig.position);
  }

  findPinchPoint(hand, input?.joints);
  if (hand.world.pullable === 0) return;
  hand.pointing = state.source !== 'pointer' || isPose(input?.ray);
  if (isPose(input?.ray)) underRig(hand.ray, state.rig, input.ray);
  else composePoses(hand.ray, state.grip, RAY_IN_GRIP);
}
