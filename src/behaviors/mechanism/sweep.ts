import { createPose, type Mount } from '../../index.js';
import type { Joint } from './joint.js';

// In metres. A body may sink this far into something, so that it can slide along what it touches.
const SINK = 0.001;
// Close to a surface it advances this far at a time, which is too little to pass through anything.
const SHORTEST_ADVANCE = 0.005;
const MOST_ADVANCES = 48;
const HALVINGS = 4;

const pose = /* @__PURE__ */ createPose();

const clearanceAt = (mount: Mount, joint: Joint, value: number, range: number): number =>
  mount.clearanceAt(joint.poseAt(pose, value), range);

/** The value nearest to `blocked` at which the clearance is still `least`. */
function findStop(mount: Mount, joint: Joint, free: number, blocked: number, least: number): number {
  let stop = free;
  let span = blocked - free;
  for (let i = 0; i < HALVINGS; i++) {
    span /= 2;
    if (clearanceAt(mount, joint, stop + span, SINK) >= least) stop += span;
  }
  return stop;
}

/** How far the object gets from one value toward another before its body meets something solid. */
export function sweep(mount: Mount, joint: Joint, from: number, to: number): number {
  const travel = joint.travelOf(mount.radius);
  const range = Math.abs(to - from) * travel;
  let value = from;
  let room = clearanceAt(mount, joint, from, range);
  for (let i = 0; i < MOST_ADVANCES && value !== to; i++) {
    const left = Math.abs(to - value) * travel;
    if (room >= left) return to;
    const advance = Math.max(room, SHORTEST_ADVANCE);
    const next = advance < left ? value + (Math.sign(to - value) * advance) / travel : to;
    // What has been put inside something may come out again, but go no deeper.
    const least = Math.min(-SINK, room);
    room = clearanceAt(mount, joint, next, range);
    if (room < least) return findStop(mount, joint, value, next, least);
    value = next;
  }
  return value;
}
