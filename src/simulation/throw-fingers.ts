import { KNUCKLES, LENGTHS, METACARPALS } from '../hand/anatomy.js';
import type { Vec3 } from '../math/pose.js';

export type BareGrip = 'pinch' | 'fist';

// Radians at each of a finger's three joints.
const RELAXED = [0.2, 0.25, 0.15];
const PINCHING = [0.7, 0.8, 0.4];
const CLENCHED = [1.35, 1.65, 0.9];
// Millimetres, in the wrist's frame.
const GRIP = [-2, -35, -63];
const THUMB_OPEN = [-68, -50, -88];
const THUMB_ON_FIST = [-8, -58, -82];

const between = (from: number[], to: number[], share: number): number[] => from.map((x, i) => x + (to[i] - x) * share);

function finger(index: number, bends: number[]): number[][] {
  const joints = [METACARPALS[index], KNUCKLES[index]];
  let angle = 0;
  LENGTHS[index].forEach((length, bone) => {
    const [x, y, z] = joints[bone + 1];
    angle += bends[bone];
    joints.push([x, y - length * Math.sin(angle), z - length * Math.cos(angle)]);
  });
  return joints;
}

/** A right hand's 25 joints in grip space, from open at a `closure` of 0 to a pinch or a fist at 1. */
export function jointsInGrip(grip: BareGrip, closure: number): Vec3[] {
  const fingers = [1, 2, 3, 4].flatMap((index) =>
    finger(index, between(RELAXED, grip === 'fist' ? CLENCHED : index === 1 ? PINCHING : RELAXED, closure)),
  );
  const [x, y, z] = finger(1, PINCHING)[4];
  const tip = between(THUMB_OPEN, grip === 'fist' ? THUMB_ON_FIST : [x - 4, y - 3, z + 7], closure);
  const thumb = [0, 0.4, 0.8, 1].map((share) => between(KNUCKLES[0], tip, share));
  return [[0, 0, 0], ...thumb, ...fingers].map((joint) => {
    const [across, up, along] = joint.map((value, axis) => (value - GRIP[axis]) / 1000);
    return [up, along, across];
  });
}
