import { vec3 } from 'gl-matrix';
import { clonePose, createVec3 } from '../../math/pose.js';
import { keepOnNearSide } from '../targeting/occlusion.js';
import type { World } from '../world.js';
import { reportImpact } from './feedback.js';
import type { GraspRecord } from './registry.js';
import { breakHold, cancelHold } from './release.js';
import { findGripCenter, runHook, steerHold } from './steer.js';

// In the player's metres. A hand that jumps farther than this has not lost tracking: the player has been moved.
const TELEPORT_DISTANCE = 1.5;

const gripCenter = createVec3();

const hasJumped = ({ hand }: GraspRecord): boolean => hand.tracking.jumped;

function hasTeleported({ hand, hold }: GraspRecord): boolean {
  if (hand.tracking.jump !== 'hand') return hand.tracking.jump === 'world';
  const distance = vec3.distance(findGripCenter(gripCenter, hold), hold.gripCenter);
  return distance > TELEPORT_DISTANCE * hand.player.tracking.rig.scale;
}

/** Moves a hold on by one frame of this grasp's player. */
export function advanceHold(world: World, grasp: GraspRecord): void {
  const { hand, hold } = grasp;
  const { grabbable } = hold;
  const { mover, behavior } = grabbable;
  const first = hold.grasps[0];
  // A hold in both of one player's hands moves once.
  if (grasp !== first && first.hand.player === hand.player) return;

  reportImpact(world, hold);
  const teleported = hasTeleported(grasp);
  const comesAlong = behavior.portable || grabbable.mount?.keepsPaceWith(grasp.handle);
  // A remote hand stops and starts with its packets, so only its own client can tell that it has lost its hold.
  const { passive } = hand.player.character;
  const broken = mover.broken && !passive;
  if (broken || !mover.enabled || (teleported && !comesAlong && !passive)) {
    if (broken) breakHold(world, grabbable);
    else cancelHold(world, grabbable, mover.enabled ? 'teleported' : 'disabled');
    return;
  }
  // Two players' frames both move the object, but time passes only once.
  const seconds = grasp === first ? hand.player.tracking.elapsed : 0;
  if (!runHook(world, hold, () => behavior.update?.(hold.handle, seconds, teleported))) return;
  if (teleported && behavior.portable) mover.place(keepOnNearSide(world, hand, grabbable, clonePose(hold.target)));
  steerHold(world, hold, hold.grasps.some(hasJumped));
}
