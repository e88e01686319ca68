import { vec3 } from 'gl-matrix';
import { knuckleOf } from '../../hand/joints.js';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import type { LooseBodies } from '../../physics/touch/loose-bodies.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import { fromWrist, wristOf } from '../solid/volume.js';
import { isFlying } from '../targeting/availability.js';
import type { World } from '../world.js';

// Millimetres from the wrist to the tips of the default hand's four fingers, when they are straight.
const STRAIGHT_TIPS: Vec3[] = [
  [-28, -17, -173],
  [3, -28, -179],
  [27, -34, -165],
  [48, -38, -137],
];
// A finger that is curled farther than this is closing on something.
const STRAIGHT_CURL = 0.3;
// In the player's metres: a fingertip's radius, how far the tips reach from the grip, and how near to the grip a thing
// is already in the hand.
const TIP_RADIUS = 0.008;
const TIP_REACH = 0.16;
const IN_HAND = 0.05;
// In the player's m/s. A hand that has lately been faster than the second is reaching, unless it points.
const STILL_SPEED = 0.02;
const REACH_SPEED = 0.35;

const tip = createVec3();
const velocity = createVec3();
const touched = createVec3();

function findGrabbable({ nearby }: HandRecord, body: unknown): GrabbableRecord | undefined {
  for (let i = 0; i < nearby.count; i++) if (nearby.list[i].body === body) return nearby.list[i];
  return undefined;
}

/** Whether the fingertips may have met it on the way to a grab or a catch. */
function mayBeWanted(world: World, hand: HandRecord, grabbable: GrabbableRecord): boolean {
  const { tracking, fingers, palm, player } = hand;
  if (!grabbable.enabled) return false;
  if (!grabbable.behavior.portable || isFlying(world, hand, grabbable)) return true;
  if (grabbable.distanceTo(tracking.grip.position) < IN_HAND * player.tracking.rig.scale) return true;
  return fingers.gesture !== 'point' && fingers.gesture !== 'finger-gun' && palm.peakSpeed > REACH_SPEED;
}

/** The tips of straight fingers push light bodies aside, but sink into one that the hand may be about to take. */
export function nudge(world: World, hand: HandRecord, loose: LooseBodies, grip: Pose): void {
  const { fingers, motion, palm, side } = hand;
  const { rig, rigVelocity, elapsed } = hand.player.tracking;
  const speed = vec3.length(motion.smoothedVelocity);
  if (speed < STILL_SPEED * rig.scale) return;
  const radius = TIP_RADIUS * rig.scale;
  const { spared } = palm;
  palm.spared = undefined;
  vec3.add(velocity, motion.smoothedVelocity, rigVelocity);
  if (!loose.near(grip.position, TIP_REACH * rig.scale + speed * elapsed, velocity).count) return;
  for (let f = 1; f < 5; f++) {
    if (fingers.shape.curls[f] > STRAIGHT_CURL) continue;
    if (fingers.jointed) vec3.copy(tip, fingers.points[knuckleOf(f) + 3]);
    else vec3.scale(tip, STRAIGHT_TIPS[f - 1], 0.001);
    fromLocal(tip, grip, fromWrist(tip, wristOf(fingers), tip, side, rig.scale));
    const { contacts, count } = loose.near(tip, 2 * radius + speed * elapsed, velocity);
    // The tip of an unbent finger may be on the far side of a wall.
    if (count && world.dynamics?.surfaces?.liesBetween(grip.position, tip)) continue;
    for (let i = 0; i < count; i++) {
      const { other, distance, point, normal } = contacts[i];
      const grabbable = findGrabbable(hand, other);
      if (grabbable && (grabbable === spared || mayBeWanted(world, hand, grabbable))) palm.spared = grabbable;
      else if (distance > -radius && vec3.dot(motion.smoothedVelocity, normal) < 0) {
        vec3.scaleAndAdd(touched, point, normal, -distance);
        loose.nudge(other, touched, normal, radius - distance, velocity);
      }
    }
  }
}
