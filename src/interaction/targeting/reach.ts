import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import { distanceToGrips } from '../holds/grip-points.js';
import type { World } from '../world.js';
import { type Eligibility, isAccepted, isAvailable, isFlying, isOwnThrow } from './availability.js';
import { isHidden } from './occlusion.js';

// In the player's metres. It covers the fingertips' distance from the grip, and how early the palm gives way.
const NEARBY_MARGIN = 0.2;
const SWEEP_SPACING = 0.02;
const MOST_SWEEP_POINTS = 32;
// Among things that the hand is inside, a little weight on their origins lets a key beat the crate that it lies in.
const ORIGIN_WEIGHT = 1e-3;
// A hand that goes for a dial on a held remote is as near to the remote, and must not take that from the other hand.
const HELD_PART_LEAD = 0.02;

const point = createVec3();
const travel = createVec3();

/** Collects the few grabbables that are anywhere near the hand, for every other question about this frame. */
export function gatherNearby(world: World, { nearby, tracking, motion, player }: HandRecord): void {
  const { rig, rigVelocity, elapsed } = player.tracking;
  const margin = NEARBY_MARGIN * rig.scale + vec3.length(motion.velocity) * elapsed;
  if (tracking.tracked) nearby.gather(world.grabbables, tracking.grip.position, margin, rig.scale, rigVelocity);
  else nearby.clear();
}

/** The least distance to the surface from a line, which starts at `from`. Points on it are at most `spacing` apart. */
export function sweptDistance(grabbable: GrabbableRecord, from: Vec3, line: Vec3, spacing: number): number {
  const points = Math.min(MOST_SWEEP_POINTS, Math.ceil(vec3.length(line) / spacing));
  let least = grabbable.distanceTo(from);
  for (let i = 1; i <= points; i++) {
    least = Math.min(least, grabbable.distanceTo(vec3.scaleAndAdd(point, from, line, i / points) as Vec3));
  }
  return least;
}

/** For a flying object this is the least distance during the frame, so that nothing fast slips between two frames. */
export function distanceFromHand(world: World, hand: HandRecord, grabbable: GrabbableRecord): number {
  const { grip, source, pinchPoint } = hand.tracking;
  const { rig, elapsed } = hand.player.tracking;
  const swept = grabbable.settings.catchAssist > 0 && isFlying(world, hand, grabbable);
  vec3.scale(travel, vec3.subtract(travel, grabbable.velocity, hand.motion.velocity), swept ? elapsed : 0);
  const distance = sweptDistance(grabbable, grip.position, travel, SWEEP_SPACING * rig.scale);
  return source === 'hand' ? Math.min(distance, grabbable.distanceTo(pinchPoint)) : distance;
}

/** Whether the hand is near enough to a grip of a grabbable that is taken by its grips alone. */
export function isAtGrip(world: World, hand: HandRecord, grabbable: GrabbableRecord): boolean {
  const { reach, twoHands } = grabbable.settings;
  const other = twoHands === 'share' ? world.holds.of(grabbable)?.grasps[0].handle : undefined;
  const { grip, pinchPoint } = hand.tracking;
  const distance = Math.min(
    distanceToGrips(grabbable, hand.side, grip.position, other),
    distanceToGrips(grabbable, hand.side, pinchPoint, other),
  );
  return distance <= reach * hand.player.tracking.rig.scale;
}

function isPartOfCarried(world: World, { mount }: GrabbableRecord): boolean {
  const carrier = world.grabbables.lookUp(mount?.parent);
  if (!carrier) return false;
  return carrier.mount ? isPartOfCarried(world, carrier) : !!world.holds.of(carrier);
}

/** The eligible grabbable that is nearest to the hand, among those in reach. */
export function nearestInReach(world: World, hand: HandRecord, isEligible?: Eligibility): GrabbableRecord | undefined {
  const { nearby, tracking } = hand;
  const { scale } = hand.player.tracking.rig;
  let nearest: GrabbableRecord | undefined;
  let bestScore = Infinity;
  for (let i = 0; i < nearby.count; i++) {
    const grabbable = nearby.list[i];
    if (!isAvailable(world, grabbable) || isOwnThrow(world, hand, grabbable)) continue;
    const distance = distanceFromHand(world, hand, grabbable);
    if (distance > grabbable.settings.reach * scale) continue;
    if (grabbable.settings.gripsOnly && !isAtGrip(world, hand, grabbable)) continue;
    const lead = isPartOfCarried(world, grabbable) ? HELD_PART_LEAD * scale : 0;
    const score =
      Math.max(0, distance) - lead + ORIGIN_WEIGHT * vec3.distance(grabbable.pose.position, tracking.grip.position);
    if (score >= bestScore || (isEligible && !isEligible(world, hand, grabbable))) continue;
    if (!isAccepted(world, hand, grabbable, 'reach')) continue;
    if (world.settings.occlusion && isHidden(world, grabbable, hand.vantage)) continue;
    nearest = grabbable;
    bestScore = score;
  }
  return nearest;
}
