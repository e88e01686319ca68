import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, type Pose, relativePose, toLocal } from '../../math/pose.js';
import { firstContact, nearestBetween } from '../../shape/nearest-between.js';
import { PrimitiveSolid } from '../../shape/primitive-solid.js';
import type { Solid } from '../../shape/shape.js';
import type { TouchPart } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { HoldRecord } from '../holds/registry.js';
import { sweptDistance } from './reach.js';

// Lengths are in the player's metres. A held object touches a little early, before physics holds it back.
const RADIUS: Record<TouchPart, number> = { fingertip: 0.008, palm: 0.012, held: 0.004 };
// Without its radius the palm is a square, this far from the grip toward the back of the hand.
const PALM_OFFSET = 0.037;
const PALM_HALF_WIDTH = 0.03;
// A fingertip that is this far ahead of the palm is what the player means to touch with.
const POINTING_LEAD = 0.05;
// In m/s. An object that comes at a hand faster than this, and than its own velocity explains, was put there.
const FASTEST_APPROACH = 6;
const SAME_DEPTH = 5e-4;

const before = createPose();
const from = createPose();
const to = createPose();
const line = createVec3();
const other = createVec3();
let palm = { scale: 0, solid: undefined as Solid | undefined };

/** Where the part that was last probed meets its grabbable. `point` is that place in the part's own frame. */
export const probe = { position: createVec3(), previousPosition: createVec3(), point: createVec3(), radius: 0 };

function palmSolid(scale: number): Solid {
  const half = PALM_HALF_WIDTH * scale;
  if (palm.scale !== scale) palm = { scale, solid: new PrimitiveSolid({ type: 'box', halfExtents: [0, half, half] }) };
  return palm.solid as Solid;
}

function findPalm(out: Pose, { side, player }: HandRecord, grip: Pose): Pose {
  vec3.set(line, (side === 'right' ? PALM_OFFSET : -PALM_OFFSET) * player.tracking.rig.scale, 0, 0);
  fromLocal(copyPose(out, grip).position, grip, line);
  return out;
}

function findPreviousPose({ touches, player }: HandRecord, grabbable: GrabbableRecord): void {
  const seen = touches.previousPoseOf(grabbable);
  copyPose(before, seen ?? grabbable.pose);
  if (!seen) vec3.scaleAndAdd(before.position, before.position, grabbable.velocity, -player.tracking.elapsed);
}

function hasJumped({ tracking, motion, player }: HandRecord, grabbable: GrabbableRecord): boolean {
  const { interval, rig, rigVelocity } = player.tracking;
  const speed = FASTEST_APPROACH * rig.scale + vec3.distance(grabbable.velocity, rigVelocity);
  vec3.scaleAndAdd(line, vec3.subtract(line, grabbable.pose.position, before.position), motion.velocity, -interval);
  return tracking.jumped || vec3.length(line) > (speed + vec3.length(motion.relativeVelocity)) * interval;
}

/**
 * Probes a solid that went from `from` to `to` in the world, and says whether it came anywhere near. While it is stopped,
 * it keeps its deepest point.
 */
function probeSolid({ touches }: HandRecord, solid: Solid, grabbable: GrabbableRecord, jumped: boolean): boolean {
  const { point, position, previousPosition, radius } = probe;
  relativePose(to, grabbable.pose, to);
  if (jumped) copyPose(from, to);
  else relativePose(from, before, from);
  if (touches.stopped) {
    const gap = nearestBetween(point, solid, to, grabbable.solid);
    const keptGap = grabbable.solid.distance(fromLocal(other, to, touches.point));
    if (gap > radius || gap > keptGap + SAME_DEPTH) vec3.copy(point, touches.point);
  } else {
    const nearest = vec3.length(to.position) - vec3.distance(from.position, to.position);
    if (nearest > solid.radius + grabbable.solid.radius + radius) return false;
    firstContact(point, solid, from, to, grabbable.solid, radius);
  }
  fromLocal(position, grabbable.pose, fromLocal(position, to, point));
  fromLocal(previousPosition, grabbable.pose, fromLocal(previousPosition, from, point));
  return true;
}

function isFingerLeading({ tracking, player }: HandRecord, grabbable: GrabbableRecord): boolean {
  const gap = grabbable.solid.distance(toLocal(other, grabbable.pose, probe.previousPosition), line);
  vec3.transformQuat(line, line, grabbable.pose.orientation);
  const lead = vec3.dot(vec3.subtract(other, probe.position, tracking.fingertip), line);
  return gap > 0 && lead > POINTING_LEAD * player.tracking.rig.scale;
}

/**
 * Follows a part back through the frame, as the grabbable saw it move, and leaves the result in `probe`. Returns the
 * least gap on the way, which is 0 or less for a touch. `hold` is the hand's own, for the part `held`.
 */
export function probePart(hand: HandRecord, part: TouchPart, grabbable: GrabbableRecord, hold?: HoldRecord): number {
  const { tracking, touches } = hand;
  const { scale } = hand.player.tracking.rig;
  const { position, previousPosition } = probe;
  probe.radius = RADIUS[part] * scale;
  findPreviousPose(hand, grabbable);
  const jumped = hasJumped(hand, grabbable);
  if (hold) {
    const held = hold.grabbable;
    copyPose(from, touches.previousHeldPose);
    // Physics keeps a body at the surface, so only the hand knows how far it is being pushed.
    copyPose(to, touches.stopped ? hold.target : held.pose);
    if (!probeSolid(hand, held.solid, grabbable, jumped || touches.previousHeld !== held)) return Infinity;
  } else if (part === 'palm') {
    findPalm(from, hand, touches.previousGrip);
    findPalm(to, hand, tracking.grip);
    if (!probeSolid(hand, palmSolid(scale), grabbable, jumped)) return Infinity;
    if (!touches.stopped && isFingerLeading(hand, grabbable)) return Infinity;
  } else {
    vec3.copy(position, tracking.fingertip);
    if (jumped) vec3.copy(previousPosition, position);
    else fromLocal(previousPosition, grabbable.pose, toLocal(previousPosition, before, tracking.previousFingertip));
  }
  vec3.subtract(line, previousPosition, position);
  return sweptDistance(grabbable, position, line, probe.radius) - probe.radius;
}
