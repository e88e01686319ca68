import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import type { Dynamics } from '../../physics/dynamics.js';
import type { HandRecord } from '../hand/record.js';
import { fromWrist, wristOf } from '../solid/volume.js';
import type { World } from '../world.js';

// In the wrist's frame: the hollow of the palm, and a point one metre straight out of it.
const HOLLOW: Vec3 = [0, -0.025, -0.075];
const OUT_OF_HOLLOW: Vec3 = [0, -1.025, -0.075];
// The middle of the ball of the thumb.
const THUMB: Vec3 = [-0.028, -0.019, -0.036];
// The cosine of the steepest tilt at which things stay in the palm, which is 40 degrees.
const STEEPEST = 0.766;

const normal = createVec3();
const gravity = createVec3();

/** Lets a light body rest in the palm while that faces up. */
export function updateCradle(world: World, hand: HandRecord, dynamics: Dynamics<unknown>, grip: Pose): void {
  const { palm, fingers, side, motion } = hand;
  const { rig, rigVelocity } = hand.player.tracking;
  palm.cradle ??= dynamics.createCradle();
  const { cradle } = palm;
  fromLocal(cradle.position, grip, fromWrist(cradle.position, wristOf(fingers), HOLLOW, side, rig.scale));
  fromLocal(normal, grip, fromWrist(normal, wristOf(fingers), OUT_OF_HOLLOW, side, rig.scale));
  vec3.normalize(cradle.normal, vec3.subtract(normal, normal, cradle.position));
  const thumb = fingers.jointed ? fingers.points[1] : THUMB;
  fromLocal(cradle.toThumb, grip, fromWrist(cradle.toThumb, wristOf(fingers), thumb, side, rig.scale));
  vec3.subtract(cradle.toThumb, cradle.toThumb, cradle.position);
  vec3.copy(cradle.velocity, grip === hand.tracking.grip ? motion.velocity : rigVelocity);
  const upturned = -vec3.dot(cradle.normal, dynamics.getGravity(gravity)) > STEEPEST * vec3.length(gravity);
  const { kind, time } = hand.lastRelease;
  const followsThrough = kind === 'throw' && hand.player.tracking.time - time < world.settings.palmDelay;
  if (upturned && !followsThrough) cradle.open(rigVelocity, rig.scale);
  else cradle.close();
}
