import { vec3 } from 'gl-matrix';
import { createVec3, toLocal } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import { distanceToGrips } from '../holds/grip-points.js';
import type { World } from '../world.js';
import { type Eligibility, isAccepted, isAvailable, isOwnThrow } from './availability.js';
import { isHidden } from './occlusion.js';

// How far off the ray an object's edge may be, per metre away: about 7 degrees.
const CONE = 0.12;

const inRayFrame = createVec3();

/** The grabbable in plain sight that the hand points at most squarely, among those that can be taken from a distance. */
export function pointedAt(world: World, hand: HandRecord, isEligible?: Eligibility): GrabbableRecord | undefined {
  const { ray, tracked, canPoint } = hand.tracking;
  const { all, withDistanceGrab } = world.grabbables;
  if (withDistanceGrab === 0 || !tracked || !canPoint) return undefined;
  const farthest = world.settings.distanceReach * hand.player.tracking.rig.scale;
  let chosen: GrabbableRecord | undefined;
  let bestSlope = Infinity;
  for (const grabbable of all) {
    const { settings, pose, mover } = grabbable;
    if (!settings.distanceGrab || vec3.squaredDistance(pose.position, ray.position) > farthest ** 2) continue;
    toLocal(inRayFrame, ray, pose.position);
    const ahead = -inRayFrame[2];
    const aside = Math.sqrt(inRayFrame[0] ** 2 + inRayFrame[1] ** 2);
    if (ahead <= 0 || aside > mover.solid.radius + CONE * ahead || aside / ahead >= bestSlope) continue;
    const { portable, atDistance } = grabbable.behavior;
    const canTake = portable ? !world.holds.of(grabbable) : atDistance;
    if (!canTake || !isAvailable(world, grabbable) || !isAccepted(world, hand, grabbable, 'distance')) continue;
    if (world.sockets.keeps(grabbable)) continue;
    if (settings.gripsOnly && distanceToGrips(grabbable, hand.side, ray.position) === Infinity) continue;
    if (isOwnThrow(world, hand, grabbable) || (isEligible && !isEligible(world, hand, grabbable))) continue;
    if (isHidden(world, grabbable, ray.position)) continue;
    chosen = grabbable;
    bestSlope = aside / ahead;
  }
  return chosen;
}
