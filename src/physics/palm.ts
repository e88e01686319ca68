import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, fromLocal, type Pose, type Vec3, ZERO } from '../math/pose.js';
import { UPSET } from './carry.js';
import { Drive } from './drive.js';
import type { Palm } from './dynamics.js';
import { rejoin } from './exclusion.js';
import { createTwist } from './motion.js';
import { slide } from './slide.js';
import { type Body, found, Rigid, type Space, TOUCH } from './space.js';

// In grip space, whose origin is the middle of a closed fist: the flat of an open hand lies a little behind it.
const HALF_EXTENTS: Vec3 = [0.015, 0.075, 0.045];
const BEHIND_GRIP = 0.02;
// With some of the arm behind it.
const MASS = 1;
// A palm that is held back harder than this gives up, and the hand passes through.
const MOST_FORCE = 100;
// A hit takes two steps, and a palm that has begun one finishes it.
const FOLLOW_THROUGH = 0.03;
// To turn solid it must be this many metres from anything loose, and at most this deep in scenery.
const CLEAR = 0.005;
const MOST_LIFT = 0.08;
// A palm that is not solid waits far overhead. Switching a body off does not end its contacts in every engine.
const PARKING_HEIGHT = 5000;
const PARKING_GAP = 10;

const pose = createPose();
const start = createPose();
const offset = createVec3();
const twist = createTwist();

/** An open hand is a box, driven as a held body is, so it neither crushes things nor pushes through walls. */
export function createPalm(space: Space, side: 'left' | 'right'): Palm {
  const { physics, clock, palms } = space;
  const away = createPose();
  vec3.set(away.position, PARKING_GAP * (space.palmsMade++ % 100), PARKING_HEIGHT, 0);
  // In an object, where numbers change in place.
  const last = { scale: 0.5, wantedAt: 0.5 };
  const floors = { stops: (other: Body) => space.scenery.stops(other) && !space.excluded.includes(other) };
  let rigid: Rigid | undefined;
  let drive: Drive | undefined;

  function soften(): void {
    drive?.end();
    if (drive && rigid?.alive) rigid.put(away);
    drive = undefined;
  }

  function dispose(): void {
    soften();
    if (!rigid) return;
    rejoin(space, rigid);
    palms.delete(rigid.body);
    if (rigid.alive) physics.remove(rigid.body);
    rigid = undefined;
  }

  function build(scale: number): void {
    const box = physics.createBox(vec3.scale(createVec3(), HALF_EXTENTS, scale) as Vec3, MASS);
    if (box === undefined) return;
    last.scale = scale;
    palms.add(box);
    rigid = new Rigid(space, box);
    rigid.put(away);
  }

  /** Whether the palm could be at `start`, sunk in scenery by at most `depth`. */
  function isClear(palm: Rigid, depth: number): boolean {
    for (let i = palm.probe(start, CLEAR); i--; ) {
      const { other, distance } = found.contacts[i];
      if (!space.excluded.includes(other) && (distance < -depth || !space.scenery.stops(other))) return false;
    }
    return true;
  }

  function harden(palm: Rigid): void {
    copyPose(start, pose);
    if (!isClear(palm, MOST_LIFT)) return;
    // A hand that skims a table has its palm partly in it, so the palm starts on top.
    slide(start, pose, palm, ZERO, floors);
    if (!isClear(palm, TOUCH)) return;
    palm.put(start);
    drive = new Drive(palm);
  }

  function isHitting(): boolean {
    if (!drive?.expected.known || clock.time - last.wantedAt > FOLLOW_THROUGH) return false;
    physics.getVelocity(twist.linear, twist.angular, drive.rigid.body);
    return clock.time - drive.battedAt < FOLLOW_THROUGH || vec3.distance(twist.linear, drive.expected.velocity) > UPSET;
  }

  function move(grip: Pose, scale: number, wanted: boolean, leapt: boolean): void {
    if (rigid && (Math.abs(scale / last.scale - 1) > 0.1 || !rigid.alive)) dispose();
    if (wanted) last.wantedAt = clock.time;
    const solid = wanted || isHitting();
    if (!solid || leapt || drive?.torn) soften();
    // Until a world has been stepped, its queries may find nothing.
    if (!solid || !clock.steps) return;
    offset[0] = (side === 'right' ? BEHIND_GRIP : -BEHIND_GRIP) * scale;
    fromLocal(copyPose(pose, grip).position, grip, offset);
    if (!rigid) build(scale);
    if (rigid && !drive) harden(rigid);
    drive?.steer(pose, pose.position, MOST_FORCE, false);
  }

  return { move, dispose };
}
