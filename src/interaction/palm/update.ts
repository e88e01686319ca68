import { vec3 } from 'gl-matrix';
import type { Pose } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { pressureOf } from '../hand/pressure.js';
import type { HandRecord } from '../hand/record.js';
import { actingPoseOf, isSolid } from '../solid/update.js';
import { isFlying } from '../targeting/availability.js';
import type { World } from '../world.js';
import { updateCradle } from './cradle.js';
import { nudge } from './nudge.js';
import { pushThrough } from './push.js';

// The palm gives way to a grabbable within this many of the player's metres, plus so many seconds of closing in.
const GIVE_WAY_DISTANCE = 0.15;
const GIVE_WAY_SECONDS = 0.05;
// The least speed of a blow, and the least share of the hand's recent speed. A reach for what lies still can be brisk,
// but a catcher's hand has nearly stopped when the ball comes.
const BLOW_AT_RESTING = { speed: 2.5, share: 0.98 };
const BLOW_AT_FLYING = { speed: 1.4, share: 0.85 };
// A button that is pressed farther than this is on its way to a grab.
const CLOSING_PRESSURE = 0.15;
// A hand that scenery holds back by more than this many of the player's metres pushes nothing beyond that scenery.
const HELD_BACK = 0.03;

/** Whether the hand is fast, is not braking as in a reach, and is not travelling with the object as in a catch. */
function isStriking(world: World, hand: HandRecord, grabbable: GrabbableRecord): boolean {
  const { speed, previousSpeed, smoothedSpeed, relativeVelocity, velocity } = hand.motion;
  const least = isFlying(world, hand, grabbable) ? BLOW_AT_FLYING : BLOW_AT_RESTING;
  if (Math.min(speed, previousSpeed) < least.speed || speed < least.share * smoothedSpeed) return false;
  const gaining = vec3.dot(relativeVelocity, velocity) - vec3.dot(relativeVelocity, grabbable.velocity);
  return !world.holds.of(grabbable) && gaining > least.speed * speed * hand.player.tracking.rig.scale ** 2;
}

/** Whether anything near may be what the hand is reaching for or about to catch. Only the hand's motion can tell. */
function mustGiveWay(world: World, hand: HandRecord, closing: boolean): boolean {
  const { nearby, motion, tracking, player } = hand;
  for (let i = 0; i < nearby.count; i++) {
    const grabbable = nearby.list[i];
    const closingIn = vec3.distance(grabbable.velocity, motion.velocity) * GIVE_WAY_SECONDS;
    const range = GIVE_WAY_DISTANCE * player.tracking.rig.scale + closingIn;
    if (!grabbable.enabled || grabbable.distanceTo(tracking.grip.position) > range) continue;
    if (closing || !isStriking(world, hand, grabbable)) return true;
  }
  return false;
}

function hasOpenPalm({ settings, holds }: World, hand: HandRecord): boolean {
  const { tracking, player } = hand;
  return (
    settings.palm &&
    player.character.fingers !== false &&
    !player.character.passive &&
    tracking.tracked &&
    tracking.source !== 'pointer' &&
    !holds.graspOf(hand) &&
    hand.press.state !== 'emptied' &&
    player.tracking.time - hand.lastRelease.time >= settings.palmDelay
  );
}

function isClosing(world: World, hand: HandRecord): boolean {
  const { value, closed } = pressureOf(world, hand);
  return hand.attempt.active || (value > CLOSING_PRESSURE && !closed && hand.tracking.source !== 'hand');
}

/** What a solid hand adds to the palm: fingertips that nudge, and a hollow for things to rest in. */
function touchLooseThings(world: World, hand: HandRecord, grip: Pose, mayNudge: boolean): void {
  const { palm, tracking, motion, player } = hand;
  const { dynamics, settings, holds } = world;
  if (!dynamics || !settings.palm || !isSolid(world, hand) || !tracking.tracked || holds.graspOf(hand)) {
    palm.cradle?.close();
    return;
  }
  palm.noteSpeed(vec3.length(motion.smoothedVelocity) / player.tracking.rig.scale, player.tracking.elapsed);
  updateCradle(world, hand, dynamics, grip);
  if (mayNudge && !tracking.jumped) nudge(world, hand, dynamics.looseBodies, grip);
}

/** Keeps the palm solid, except where it would spoil a hold, a release, a reach or a catch. */
export function updatePalm(world: World, hand: HandRecord): void {
  const { palm, tracking, player } = hand;
  if (!world.dynamics || player.removed) return;
  const open = hasOpenPalm(world, hand);
  const closing = isClosing(world, hand);
  const grip = actingPoseOf(hand);
  const heldBack = vec3.distance(grip.position, tracking.grip.position) > HELD_BACK * player.tracking.rig.scale;
  touchLooseThings(world, hand, grip, open && !closing);
  // The collider stands above the hollow, and would tip out what lies there.
  const isEmpty = palm.cradle?.body === undefined;
  pushThrough(world, hand, open && !closing && !heldBack && isEmpty);
  if (open) palm.createCollider(world.dynamics, hand.side);
  const solid = open && isEmpty && !mustGiveWay(world, hand, closing);
  palm.collider?.move(grip, player.tracking.rigMotion, solid, tracking.jumped || hand.solid.gaveWay);
}
