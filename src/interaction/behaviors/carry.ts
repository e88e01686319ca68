import { vec3 } from 'gl-matrix';
import { blendPoses, clonePose, copyPose, createPose, type Pose } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { Behavior, Grasp, Hold } from '../behavior.js';
import { followHands, resetOffsets } from './follow-hands.js';
import { seatedOffset } from './seat.js';

/** An object's way into the hand. */
interface Approach {
  /** Where it set out, measured from the hand's place, so that the way travels with a player in a vehicle. */
  readonly from: Pose;
  readonly duration: number;
  /** How high it arcs, in metres. */
  readonly height: number;
  elapsed: number;
}

const GRIP_POINT_SECONDS = 0.12;
const CATCH_SECONDS = 0.08;
// A distance grab takes this long, and so much longer and higher for each metre.
const DISTANCE_SECONDS = 0.15;
const SECONDS_PER_METRE = 0.06;
const HEIGHT_PER_METRE = 0.08;

const start = /* @__PURE__ */ createPose();
const approaches = /* @__PURE__ */ new WeakMap<Hold, Approach>();

function createApproach({ target }: Hold, { kind, grip, scale }: Grasp): Approach {
  const from = clonePose(target);
  vec3.subtract(from.position, from.position, grip.position);
  if (kind !== 'distance') {
    return { from, duration: kind === 'catch' ? CATCH_SECONDS : GRIP_POINT_SECONDS, height: 0, elapsed: 0 };
  }
  const distance = vec3.length(from.position);
  const duration = DISTANCE_SECONDS + (SECONDS_PER_METRE * distance) / scale;
  return { from, duration, height: HEIGHT_PER_METRE * distance, elapsed: 0 };
}

function update(hold: Hold, seconds: number, teleported: boolean): void {
  // A behavior that builds on this one may have ended the hold before calling it.
  if (hold.grasps.length === 0) return;
  followHands(hold);
  const approach = approaches.get(hold);
  if (!approach) return;
  approach.elapsed += seconds;
  if (approach.elapsed >= approach.duration || teleported) {
    approaches.delete(hold);
    return;
  }
  const share = smoothstep(approach.elapsed / approach.duration);
  vec3.add(copyPose(start, approach.from).position, start.position, hold.grasps[0].grip.position);
  blendPoses(hold.target, start, hold.target, share);
  hold.target.position[1] += approach.height * 4 * share * (1 - share);
  // The hand waits where it is for the object to arrive.
  hold.grasps[0].drawnGrip = undefined;
}

function grab(hold: Hold, grasp: Grasp): void {
  if (hold.grasps.length > 1) {
    approaches.delete(hold);
    resetOffsets(hold);
  } else if (grasp.kind !== 'reach' || grasp.gripPoint) {
    copyPose(grasp.offset, seatedOffset(grasp, hold.object.solid));
    if (grasp.kind !== 'given') approaches.set(hold, createApproach(hold, grasp));
  }
  update(hold, 0, false);
}

/**
 * The default behavior. The object goes where the hands take it, and is thrown when they let go. It stays where the
 * hand met it, unless it has a grip point or came from afar; then it eases into the hand.
 */
export const carry: Required<Pick<Behavior, 'portable' | 'throws' | 'grab' | 'update' | 'release'>> =
  /* @__PURE__ */ Object.freeze({ portable: true, throws: true, grab, update, release: resetOffsets });
