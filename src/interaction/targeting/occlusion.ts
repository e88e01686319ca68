import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { World } from '../world.js';

// An object that a teleport would put behind a wall is moved this share of the way to the head, up to so many times.
const RETREAT_SHARE = 0.25;
const MOST_RETREATS = 8;

const center = createVec3();

/**
 * Moves the hand's vantage up to the hand, if the hand could get there in the open from its last vantage or from the
 * head. So a player can reach round a corner, but not through a wall.
 */
export function updateVantage(world: World, hand: HandRecord): void {
  const { dynamics } = world;
  const { tracking, vantage } = hand;
  const here = tracking.grip.position;
  if (!world.settings.occlusion || !dynamics) {
    vec3.copy(vantage, here);
    return;
  }
  const head = hand.player.tracking.head?.position;
  const held = world.holds.heldBy(hand)?.mover;
  if (tracking.jump === 'world' || Number.isNaN(vantage[0])) vec3.copy(vantage, head ?? here);
  if (!dynamics.occluded(vantage, here, held) || (head && !dynamics.occluded(head, here, held))) {
    vec3.copy(vantage, here);
  }
}

/** Whether a wall stands between a point and the grabbable's centre. */
export function isHidden({ dynamics }: World, { pose, mover }: GrabbableRecord, from: Vec3): boolean {
  return dynamics?.occluded(from, fromLocal(center, pose, mover.centerOfMass), mover) ?? false;
}

/** Where a teleport has put the hand in or past a wall, moves the held object's `pose` back to the player's side. */
export function keepOnNearSide(world: World, hand: HandRecord, { mover }: GrabbableRecord, pose: Pose): Pose {
  const { dynamics, settings } = world;
  const head = hand.player.tracking.head?.position;
  if (!dynamics || !head || !settings.occlusion) return pose;
  for (let retreats = 0; retreats < MOST_RETREATS; retreats++) {
    if (!dynamics.occluded(head, pose.position, mover) && mover.fits(pose)) break;
    vec3.lerp(pose.position, pose.position, head, RETREAT_SHARE);
  }
  return pose;
}
