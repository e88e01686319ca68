import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../math/pose.js';
import type { HandRecord } from './hand-record.js';
import type { Item } from './item.js';

const point = createVec3();

/**
 * Moves the hand's vantage up to the hand where it could get there in the open, from its last vantage or from the
 * head. So a player can reach round a corner, but not through a wall.
 */
export function updateVantage(hand: HandRecord): void {
  const { world, state, vantage } = hand;
  const here = state.grip.position;
  const head = hand.head?.position;
  const held = hand.grasp?.item.mover;
  if (!world.settings.occlusion || !world.dynamics) {
    vec3.copy(vantage, here);
    return;
  }
  if (state.jump === 'world' || Number.isNaN(vantage[0])) vec3.copy(vantage, head ?? here);
  if (!world.dynamics.occluded(vantage, here, held) || (head && !world.dynamics.occluded(head, here, held))) {
    vec3.copy(vantage, here);
  }
}

/** Whether a wall stands between a point and the item's centre. */
export function isHidden(item: Item, from: Vec3): boolean {
  return item.world.dynamics?.occluded(from, fromLocal(point, item.pose, item.mover.centerOfMass), item.mover) ?? false;
}

/** Where a teleport has put the hand in or past a wall, draws the held object's pose back to the player's side. */
export function keepOnNearSide(pose: Pose, hand: HandRecord, item: Item): Pose {
  const { dynamics, settings } = hand.world;
  const head = hand.head?.position;
  if (!dynamics || !head || !settings.occlusion) return pose;
  for (let tries = 0; tries < 8; tries++) {
    if (!dynamics.occluded(head, pose.position, item.mover) && item.mover.fits(pose)) break;
    vec3.lerp(pose.position, pose.position, head, 0.25);
  }
  return pose;
}
