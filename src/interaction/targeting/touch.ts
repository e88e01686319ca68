import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import type { Touch } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import type { World } from '../world.js';
import { sweptDistance } from './reach.js';

// In the player's metres.
const FINGERTIP_RADIUS = 0.008;

const line = createVec3();

/** Follows the fingertip back through the frame, as the grabbable saw it move. */
function isTouching(hand: HandRecord, grabbable: GrabbableRecord): boolean {
  const { fingertip, previousFingertip } = hand.tracking;
  const { rig, elapsed } = hand.player.tracking;
  const radius = FINGERTIP_RADIUS * rig.scale;
  vec3.scaleAndAdd(line, vec3.subtract(line, previousFingertip, fingertip), grabbable.velocity, elapsed);
  return sweptDistance(grabbable, fingertip, line, radius) <= radius;
}

function reportTouch(world: World, { handle, tracking }: HandRecord, grabbable: GrabbableRecord): void {
  const touch: Touch = {
    object: grabbable.handle,
    hand: handle,
    position: [...tracking.fingertip],
    previousPosition: [...tracking.previousFingertip],
  };
  world.events.emitter.guard(() => grabbable.ownBehavior.touch?.(touch));
}

/** Calls the `touch` hook of whatever an empty hand's index fingertip met in this frame. */
export function reportTouches(world: World, hand: HandRecord): void {
  const { nearby } = hand;
  for (let i = 0; i < nearby.count && !world.holds.graspOf(hand) && !hand.player.removed; i++) {
    const grabbable = nearby.list[i];
    if (grabbable.ownBehavior.touch && grabbable.inPlay && isTouching(hand, grabbable)) {
      reportTouch(world, hand, grabbable);
    }
  }
}
