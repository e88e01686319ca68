import { vec3 } from 'gl-matrix';
import { isVec3 } from '../../math/valid.js';
import type { Touch, TouchPart } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Nearby } from '../grabbable/registry.js';
import type { HandRecord } from '../hand/record.js';
import type { HoldRecord } from '../holds/registry.js';
import type { World } from '../world.js';
import { probe, probePart } from './touch-probe.js';

const FINGERTIP_ONLY: readonly TouchPart[] = ['fingertip'];
// In the player's metres: how far a held object may go in a frame and still be followed through what it met.
const HELD_TRAVEL = 0.15;

const feels = (grabbable: GrabbableRecord, part: TouchPart): boolean => {
  const { touch, touchedBy = FINGERTIP_ONLY } = grabbable.ownBehavior;
  return !!touch && touchedBy.includes(part) && grabbable.inPlay;
};

/** A held object does not press the buttons that are on it. */
function ridesOn(world: World, grabbable: GrabbableRecord | undefined, held: GrabbableRecord): boolean {
  return !!grabbable && (grabbable === held || ridesOn(world, world.grabbables.lookUp(grabbable.mount?.parent), held));
}

/** Ends the touch that an object has stopped, if there is one. */
export function endTouch(world: World, hand: HandRecord): void {
  const stopped = hand.touches.stop(undefined);
  if (stopped) world.events.emitter.guard(() => stopped.grabbable.ownBehavior.untouch?.(stopped.touch));
}

/** Tells a behavior of the part that was probed last. */
function report(world: World, hand: HandRecord, part: TouchPart, grabbable: GrabbableRecord): void {
  const { touches } = hand;
  const touch: Touch = {
    object: grabbable.handle,
    hand: hand.handle,
    part,
    position: [...probe.position],
    previousPosition: [...probe.previousPosition],
    radius: probe.radius,
    stoppedAt: undefined,
  };
  vec3.copy(touches.point, probe.point);
  world.events.emitter.guard(() => grabbable.ownBehavior.touch?.(touch));
  if (isVec3(touch.stoppedAt)) touches.stop({ grabbable, touch });
  if (!isVec3(touch.stoppedAt) || hand.player.removed) endTouch(world, hand);
}

function isBehindWall({ settings, dynamics }: World, hand: HandRecord, grabbable: GrabbableRecord): boolean {
  return settings.occlusion && !!dynamics?.occluded(hand.vantage, probe.previousPosition, grabbable.mover);
}

/** Reports what one part met, the most squarely met first, until something stops it. */
function reportPart(world: World, hand: HandRecord, part: TouchPart, nearby: Nearby, hold?: HoldRecord): void {
  let met: { grabbable: GrabbableRecord; gap: number }[] | undefined;
  for (let i = 0; i < nearby.count && !hand.touches.stopped; i++) {
    const grabbable = nearby.list[i];
    if (!feels(grabbable, part)) continue;
    const gap = probePart(hand, part, grabbable, hold);
    if (gap > 0 || (hold ? ridesOn(world, grabbable, hold.grabbable) : isBehindWall(world, hand, grabbable))) continue;
    met ??= [];
    met.push({ grabbable, gap });
  }
  if (!met) return;
  for (const { grabbable } of met.sort((a, b) => a.gap - b.gap)) {
    // A hook may have changed anything.
    if (hand.touches.stopped || hand.player.removed || world.holds.graspOf(hand)?.hold !== hold) return;
    if (!grabbable.inPlay) continue;
    probePart(hand, part, grabbable, hold);
    report(world, hand, part, grabbable);
  }
}

function continueTouch(world: World, hand: HandRecord, hold: HoldRecord | undefined): void {
  const { touches, tracking } = hand;
  if (!touches.stopped) return;
  const { grabbable, touch } = touches.stopped;
  const samePart = touch.part === 'held' ? hold && hold.grabbable === touches.previousHeld : !hold;
  if (!samePart || !grabbable.inPlay || !tracking.present || tracking.jump === 'world') endTouch(world, hand);
  else if (tracking.tracked) {
    probePart(hand, touch.part, grabbable, hold);
    report(world, hand, touch.part, grabbable);
  }
}

function gatherNearHeld(world: World, { touches, player, tracking }: HandRecord, held: GrabbableRecord): Nearby {
  const { rig, rigVelocity } = player.tracking;
  const margin = held.solid.radius + HELD_TRAVEL * rig.scale;
  const canTouch = tracking.tracked && !player.character.passive && held.behavior.portable;
  if (!canTouch || world.grabbables.touchedByHeld === 0) touches.nearHeld.clear();
  else touches.nearHeld.gather(world.grabbables, held.pose.position, margin, rig.scale, rigVelocity);
  return touches.nearHeld;
}

/** Calls the `touch` hook of whatever a hand met in this frame: with its fingertip or palm, or with what it carries. */
export function reportTouches(world: World, hand: HandRecord): void {
  const { touches, tracking } = hand;
  const hold = world.holds.graspOf(hand)?.hold;
  continueTouch(world, hand, hold);
  const nearby = hold ? gatherNearHeld(world, hand, hold.grabbable) : hand.nearby;
  reportPart(world, hand, hold ? 'held' : 'fingertip', nearby, hold);
  if (!hold && tracking.source !== 'pointer') reportPart(world, hand, 'palm', nearby);
  touches.advance(tracking.grip, hold?.grabbable);
  for (let i = 0; i < nearby.count; i++) {
    const grabbable = nearby.list[i];
    if (grabbable.ownBehavior.touch && grabbable.inPlay) touches.notePose(grabbable);
  }
}
