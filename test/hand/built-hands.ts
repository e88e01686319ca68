import { vec3 } from 'gl-matrix';
import type { Side, Vec3 } from 'handfeel';

// Hands from plain forward kinematics, so that the library's own model is not the only judge of gestures.
// Millimetres in a right hand's wrist frame: fingers along -Z, the palm toward -Y and the thumb at -X.

interface Build {
  knuckles: Vec3[];
  lengths: number[][];
  thumbBase: Vec3;
  thumbLengths: number[];
}

// biome-ignore format: a table
export const BUILDS: Record<string, Build> = {
  flat: {
    knuckles: [[-25, 0, -90], [-5, 0, -92], [14, 0, -87], [32, 0, -79]],
    lengths: [[40, 24, 21], [45, 28, 22], [42, 27, 22], [33, 19, 20]],
    thumbBase: [-22, -8, -22], thumbLengths: [44, 32, 26],
  },
  'short-fingered': {
    knuckles: [[-24, 0, -93], [-2, 0, -93], [18, 0, -83], [35, 0, -66]],
    lengths: [[33, 23, 20], [38, 28, 22], [32, 26, 21], [31, 17, 18]],
    thumbBase: [-20, -8, -22], thumbLengths: [32, 32, 24],
  },
  broad: {
    knuckles: [[-30, -4, -82], [-6, 0, -85], [17, -4, -80], [38, -11, -72]],
    lengths: [[38, 22, 20], [42, 26, 21], [39, 25, 21], [31, 18, 19]],
    thumbBase: [-28, -14, -28], thumbLengths: [36, 31, 25],
  },
  slender: {
    knuckles: [[-20, -3, -98], [-2, 0, -100], [15, -3, -95], [30, -8, -87]],
    lengths: [[46, 27, 22], [50, 31, 23], [47, 30, 23], [37, 22, 21]],
    thumbBase: [-20, -12, -26], thumbLengths: [46, 34, 27],
  },
};

const plus = (point: Vec3, way: Vec3, length = 1) => vec3.scaleAndAdd([0, 0, 0], point, way, length) as Vec3;
const halfway = (a: Vec3, b: Vec3) => vec3.lerp([0, 0, 0], a, b, 0.5) as Vec3;

/** Where the thumb's tip goes, given each finger's five joints. Gestures are read from the tip alone. */
const THUMBS = {
  out: ({ thumbBase, thumbLengths: [a, b, c] }: Build) => plus(thumbBase, [-0.75, -0.25, -0.61], a + b + c),
  across: (_: Build, [, middle]: Vec3[][]) => plus(halfway(middle[2], middle[3]), [0, -17, 0]),
  beside: (_: Build, [index]: Vec3[][]) => plus(index[1], [-18, -38, -5]),
  onIndex: (_: Build, [index]: Vec3[][]) => plus(index[3], [-8, -14, 0]),
  pinching: (_: Build, [index]: Vec3[][]) => plus(index[4], [-3, -6, 5]),
};
export type Thumb = keyof typeof THUMBS;

/** `bends` are in degrees, from the index finger on and from the knuckle out. */
export function buildHand(build: Build, side: Side, bends: number[][], thumb: Thumb): number[] {
  const fingers = build.knuckles.map((knuckle, f) => {
    const joints = [plus([0, 0, 0], knuckle, 0.35), knuckle];
    let angle = 0;
    for (const [b, length] of build.lengths[f].entries()) {
      angle += (bends[f][b] * Math.PI) / 180;
      joints.push(plus(joints[b + 1], [0, -Math.sin(angle), -Math.cos(angle)], length));
    }
    return joints;
  });
  const tip = THUMBS[thumb](build, fingers);
  const thumbJoints = [0, 0.4, 0.75, 1].map((share) => vec3.lerp([0, 0, 0], build.thumbBase, tip, share));
  const sign = side === 'left' ? -1 : 1;
  return [[0, 0, 0], ...thumbJoints, ...fingers.flat()].flatMap(([x, y, z]) => [(sign * x) / 1000, y / 1000, z / 1000]);
}
