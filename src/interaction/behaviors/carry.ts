import { vec3 } from 'gl-matrix';
import { blendPoses, clonePose, copyPose, createPose, type Pose } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { Behavior, Grasp, Hold } from '../behavior.js';
import type { GrabKind } from '../events.js';
import { seatOnGrip } from '../grips/line.js';
import { followGrips, isGuided } from './follow-grips.js';
import { resetOffsets } from './follow-hands.js';
import { seatedOffset } from './seat.js';

/** An object's way into the hand. */
interface Approach {
  /** Where it set out, measured from the hand's place, so that the way travels with a player in a vehicle. */
  readonly from: Pose;
  readonly duration: number;
  /** How high it arcs, in metres. */
  readonly height: number;
  /** False for a hand that has the object already, and is drawn on it all the way. */
  readonly handWaits: boolean;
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

function createApproach({ target, grasps }: Hold, kind?: GrabKind): Approach {
  const { grip, scale } = grasps[0];
  const handWaits = !!kind;
  const from = clonePose(target);
  vec3.subtract(from.position, from.position, grip.position);
  if (kind !== 'distance') {
    return { from, duration: kind === 'catch' ? CATCH_SECONDS : GRIP_POINT_SECONDS, height: 0, handWaits, elapsed: 0 };
  }
  const distance = vec3.length(from.position);
  const duration = DISTANCE_SECONDS + (SECONDS_PER_METRE * distance) / scale;
  return { from, duration, height: HEIGHT_PER_METRE * distance, handWaits, elapsed: 0 };
}

function update(hold: Hold, seconds: number, teleported: boolean): void {
  // A behavior that builds on this one may have ended the hold before calling it.
  if (hold.grasps.length === 0) return;
  const approach = approaches.get(hold);
  if (approach) approach.elapsed += seconds;
  const share = approach && !teleported ? smoothstep(approach.elapsed / approach.duration) : 1;
  followGrips(hold, seconds, share);
  if (!approach) return;
  if (share === 1) {
    approaches.delete(hold);
    return;
  }
  vec3.add(copyPose(start, approach.from).position, start.position, hold.grasps[0].grip.position);
  blendPoses(hold.target, start, hold.target, share);
  hold.target.position[1] += approach.height * 4 * share * (1 - share);
  // The hand waits where it is for the object to arrive.
  if (approach.handWaits) hold.grasps[0].drawnGrip = undefined;
}

/** A line that comes from afar is taken at its start, and one in reach where the hand met it. */
function seatFirst(hold: Hold, grasp: Grasp): void {
  const { gripPoint, kind } = grasp;
  const met = kind === 'reach' || kind === 'catch';
  if (!met || !gripPoint?.end) copyPose(grasp.offset, seatedOffset(grasp, hold.object.solid));
  if (gripPoint?.end) seatOnGrip(grasp, gripPoint);
  if (kind !== 'given') approaches.set(hold, createApproach(hold, kind));
}

/** The second hand on a line keeps its own turn about it, or the two wrists would twist the object between them. */
function seatBoth(hold: Hold): void {
  for (const grasp of hold.grasps) {
    const { gripPoint } = grasp;
    const keepsTurn = grasp !== hold.grasps[0] && gripPoint?.end && !gripPoint.aims;
    if (gripPoint) seatOnGrip(grasp, keepsTurn ? { ...gripPoint, orientation: undefined } : gripPoint);
  }
  approaches.set(hold, createApproach(hold));
}

function grab(hold: Hold, grasp: Grasp): void {
  if (hold.grasps.length === 1) {
    if (grasp.kind !== 'reach' || grasp.gripPoint) seatFirst(hold, grasp);
  } else if (hold.grasps.some(isGuided)) seatBoth(hold);
  else keepInPlace(hold);
  update(hold, 0, false);
}

function keepInPlace(hold: Hold): void {
  approaches.delete(hold);
  resetOffsets(hold);
}

function release(hold: Hold, grasp?: Grasp): void {
  // The first hand has kept its grip while the second aimed, so the object swings back into line with it.
  if (grasp?.gripPoint?.aims && hold.grasps.length > 0) approaches.set(hold, createApproach(hold));
  else keepInPlace(hold);
}

/**
 * The default behavior. The object goes where the hands take it, and is thrown when they let go. It stays where the
 * hand met it, unless it has a grip point or came from afar; then it eases into the hand.
 */
export const carry: Required<Pick<Behavior, 'portable' | 'throws' | 'grab' | 'update' | 'release'>> =
  /* @__PURE__ */ Object.freeze({ portable: true, throws: true, grab, update, release });
