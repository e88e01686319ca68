import { quat } from 'gl-matrix';
import type { Side } from 'handfeel';
import { Bone, Group, MathUtils, type Object3D, Quaternion, Vector3 } from 'three';

const DIGITS = ['thumb', 'index', 'middle', 'ring', 'little'];
const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
const pinky = (finger: string) => finger.replace('little', 'pinky');
const PARTS = ['Proximal', 'Intermediate', 'Distal'];

type Naming = (side: Side) => { wrist: string; forearm: string; bone(finger: string, n: number): string };

const vrm =
  (thumb: string[]): Naming =>
  (side) => ({
    wrist: `${side}Hand`,
    forearm: `${side}LowerArm`,
    bone: (finger, n) => side + capital(finger) + (finger === 'thumb' ? thumb : PARTS)[n],
  });

export const NAMINGS: Record<string, Naming> = {
  WebXR: () => ({
    wrist: 'wrist',
    forearm: 'forearm',
    bone: (finger, n) =>
      finger === 'thumb'
        ? `thumb-${['metacarpal', 'phalanx-proximal', 'phalanx-distal'][n]}`
        : `${pinky(finger)}-finger-phalanx-${PARTS[n].toLowerCase()}`,
  }),
  Mixamo: (side) => ({
    wrist: `mixamorig:${capital(side)}Hand`,
    forearm: `mixamorig:${capital(side)}ForeArm`,
    bone: (finger, n) => `mixamorig:${capital(side)}Hand${capital(pinky(finger))}${n + 1}`,
  }),
  'VRM 1': vrm(['Metacarpal', 'Proximal', 'Distal']),
  'VRM 0': vrm(PARTS),
  VRoid: ([letter]) => ({
    wrist: `J_Bip_${letter.toUpperCase()}_Hand`,
    forearm: `J_Bip_${letter.toUpperCase()}_LowerArm`,
    bone: (finger, n) => `J_Bip_${letter.toUpperCase()}_${capital(finger)}${n + 1}`,
  }),
  Unreal: ([letter]) => ({
    wrist: `hand_${letter}`,
    forearm: `lowerarm_${letter}`,
    bone: (finger, n) => `${pinky(finger)}_0${n + 1}_${letter}`,
  }),
};

export interface RigOptions {
  naming?: Naming;
  flat?: boolean;
  /** Other than 0: every bone gets axes of its own. */
  seed?: number;
  fingers?: string[];
}

// A left arm in a T-pose, in centimetres: along +X, with the palm down and the thumb forward.
const KNUCKLES = [
  [3, -1.5, 3],
  [10, 0, 2.6],
  [10.3, 0.3, 0.3],
  [9.6, 0, -1.8],
  [8.5, -0.6, -3.8],
];

/** An arm as an artist would make it, which shares no numbers with the hand model. `tips` are not named as bones. */
export function buildRig(side: Side, { naming = NAMINGS.Mixamo, flat, seed = 0, fingers = DIGITS }: RigOptions = {}) {
  const names = naming(side);
  const root = new Group();
  const sign = side === 'left' ? 1 : -1;
  MathUtils.seededRandom(seed);
  const degrees = () => (seed ? MathUtils.seededRandom() * 360 : 0);

  function add(name: string, parent: Object3D, [x, y, z]: number[]): Bone {
    const bone = new Bone();
    bone.name = name;
    bone.position.set(x * sign, y, z);
    bone.quaternion.copy(new Quaternion(...quat.fromEuler([0, 0, 0, 1], degrees(), degrees(), degrees())));
    (flat && name ? root : parent).attach(bone);
    return bone;
  }

  const forearm = add(names.forearm, root, [-28, 0, 0]);
  const wrist = add(names.wrist, forearm, [0, 0, 0]);
  const chains: Record<string, Bone[]> = {};
  for (const finger of fingers) {
    const knuckle = new Vector3(...KNUCKLES[DIGITS.indexOf(finger)]);
    const along = finger === 'thumb' ? new Vector3(0.7, -0.3, 0.65) : new Vector3(1, 0, 0);
    const chain: Bone[] = [];
    for (const [n, reach] of [0, 4, 7, 9].entries()) {
      const place = knuckle.clone().addScaledVector(along, reach).toArray();
      chain.push(add(n < 3 ? names.bone(finger, n) : '', chain[n - 1] ?? wrist, place));
    }
    chains[finger] = chain;
  }
  return { root, forearm, wrist, chains };
}
