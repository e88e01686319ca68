import { vec3 } from 'gl-matrix';
import { CONTROLLER_WRIST, KNUCKLES, RADII } from '../../hand/anatomy.js';
import { knuckleOf } from '../../hand/joints.js';
import type { SensedHand } from '../../hand/sensed-hand.js';
import type { Side } from '../../input/frame.js';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';

/** One joint's flesh. A bone joins it to its parent's. */
export interface Sphere {
  /** In the grip's frame, in world metres. */
  readonly center: Vec3;
  radius: number;
  /** The index of an earlier sphere, or -1. */
  readonly parent: number;
  /** The finger whose bend moves it, or -1. */
  readonly finger: number;
  /** How far `center` moves for each radian of that bend. */
  readonly slope: Vec3;
}

/** The part of a hand that is kept out of walls. A finger's bend is in radians: positive curls it, negative flattens it. */
export interface HandVolume {
  readonly spheres: readonly Sphere[];
  /** How far each finger may bend either way. */
  readonly leastBends: readonly number[];
  readonly mostBends: readonly number[];
  /** Takes in the hand's latest shape, for a player of this size. */
  read(scale: number): void;
  /** Places the spheres. */
  bend(bends: readonly number[]): void;
}

export const createBends = (): number[] => [0, 0, 0, 0, 0];

export const createSphere = (parent: number, finger = -1): Sphere => ({
  center: createVec3(),
  radius: 0,
  parent,
  finger,
  slope: createVec3(),
});

// In the player's metres. The grip's origin lies in front of the palm, and this sphere behind it keeps it out too.
const GRIP_RADIUS = 0.015;

export function placeGripSphere(sphere: Sphere, side: Side, scale: number): void {
  sphere.radius = GRIP_RADIUS * scale;
  sphere.center[0] = side === 'left' ? -sphere.radius : sphere.radius;
}

/** Takes a point from the frame of a right hand's wrist, in tracking metres, into the grip's. */
export function fromWrist(out: Vec3, wrist: Pose, point: Vec3, side: Side, scale: number): Vec3 {
  vec3.scale(out, fromLocal(out, wrist, point), scale);
  if (side === 'left') out[0] *= -1;
  return out;
}

export const wristOf = (sensed: SensedHand): Pose => (sensed.jointed ? sensed.wrist : CONTROLLER_WRIST);

/** The wrist and the knuckles. This is all that is solid of a hand whose model nobody has asked for. */
export function createPalmVolume(sensed: SensedHand): HandVolume {
  const spheres = [-1, 0, 0, 0, 0, 0, -1].map((parent) => createSphere(parent));
  const rigid = createBends();
  return {
    spheres,
    leastBends: rigid,
    mostBends: rigid,
    read(scale) {
      for (let i = 0; i < 6; i++) {
        const { center } = spheres[i];
        const joint = i && knuckleOf(i - 1);
        if (sensed.jointed) vec3.copy(center, sensed.points[joint]);
        else vec3.scale(center, KNUCKLES[i && i - 1] as Vec3, i && 0.001);
        fromWrist(center, wristOf(sensed), center, sensed.side, scale);
        spheres[i].radius = (RADII[joint] * scale) / 1000;
      }
      placeGripSphere(spheres[6], sensed.side, scale);
    },
    bend() {},
  };
}
