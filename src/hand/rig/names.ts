import type { Side } from '../../input/frame.js';
import { JOINTS, knuckleOf } from '../joints.js';

/** A WebXR joint, or the bone from the elbow to the wrist. */
export type BoneName =
  | 'wrist'
  | 'forearm'
  | `thumb-${'metacarpal' | `phalanx-${'proximal' | 'distal'}` | 'tip'}`
  | `${'index' | 'middle' | 'ring' | 'pinky'}-finger-${'metacarpal' | `phalanx-${'proximal' | 'intermediate' | 'distal'}` | 'tip'}`;

/** A rig's bones are listed as the 25 joints and then this one. */
export const FOREARM = JOINTS;

/** One convention: the wrist, the thumb's four parts, each finger's five, and the forearm. */
function listNames(wrist: string, forearm: string, little: string, parts: (finger: string) => string[]): string[] {
  return [wrist, ...['thumb', 'index', 'middle', 'ring', little].flatMap(parts), forearm];
}

const numbered = (finger: string, name: (part: string | number) => string): string[] =>
  [...(finger === 'thumb' ? [] : ['metacarpal']), 1, 2, 3, 4].map(name);

export const BONE_NAMES = /* @__PURE__ */ listNames('wrist', 'forearm', 'pinky', (finger) =>
  ['metacarpal', 'phalanx-proximal', 'phalanx-intermediate', 'phalanx-distal', 'tip']
    .filter((part) => finger !== 'thumb' || part !== 'phalanx-intermediate')
    .map((part) => (finger === 'thumb' ? `thumb-${part}` : `${finger}-finger-${part}`)),
) as BoneName[];

function conventions(side: Side): string[][] {
  const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
  const Side = capital(side);
  const vrm = (thumb: string[]): string[] =>
    listNames(`${side}Hand`, `${side}LowerArm`, 'little', (finger) =>
      [...(finger === 'thumb' ? thumb : ['Metacarpal', 'Proximal', 'Intermediate', 'Distal']), 'Tip'].map(
        (part) => side + capital(finger) + part,
      ),
    );
  const vroid = `J_Bip_${Side[0]}_`;
  return [
    BONE_NAMES,
    // Mixamo
    listNames(`${Side}Hand`, `${Side}ForeArm`, 'pinky', (f) => numbered(f, (n) => `${Side}Hand${capital(f)}${n}`)),
    // VRM 1, VRM 0, and the nodes of a VRoid export
    vrm(['Metacarpal', 'Proximal', 'Distal']),
    vrm(['Proximal', 'Intermediate', 'Distal']),
    listNames(`${vroid}Hand`, `${vroid}LowerArm`, 'little', (f) => numbered(f, (n) => vroid + capital(f) + n)),
    // Unreal
    listNames(`hand_${side[0]}`, `lowerarm_${side[0]}`, 'pinky', (f) =>
      numbered(f, (n) => `${f}_${String(n).padStart(2, '0')}_${side[0]}`),
    ),
  ];
}

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Exporters add prefixes and drop punctuation. The shortest match is the bone, and not a helper named after it. */
function findName(names: string[], wanted: string): number {
  const ending = plain(wanted);
  let best = -1;
  names.forEach((name, i) => {
    if (name.endsWith(ending) && (best < 0 || name.length < names[best].length)) best = i;
  });
  return best;
}

/**
 * Finds a hand among a rig's nodes, as indexes into `names` in the order of `BONE_NAMES`, or -1. Metacarpals, tips,
 * the forearm and whole fingers may be absent.
 */
export function matchBones(names: string[], side: Side, given: Partial<Record<BoneName, string>> = {}): number[] {
  const fail = (problem: string): never => {
    throw new Error(`handfeel: the ${side} hand's rig ${problem}. Give its bones' names in the \`bones\` option.`);
  };
  for (const key of Object.keys(given)) {
    if (!BONE_NAMES.includes(key as BoneName)) fail(`has "${key}" in \`bones\`, which is no WebXR joint`);
  }
  const plainNames = names.map(plain);
  const count = (found: number[]): number => found.filter((index) => index >= 0).length;
  const { wanted, found } = conventions(side)
    .map((convention) => {
      const wanted = convention.map((name, j) => given[BONE_NAMES[j]] ?? name);
      // Names in other alphabets have no plain form, so an exact match comes first.
      const find = (name: string): number =>
        names.includes(name) || !plain(name) ? names.indexOf(name) : findName(plainNames, name);
      return { wanted, found: wanted.map(find) };
    })
    .reduce((best, other) => (count(other.found) > count(best.found) ? other : best));

  const fingers = [0, 1, 2, 3, 4].map(knuckleOf).filter((j) => count(found.slice(j, j + 3)) > 0);
  // It takes two knuckles to tell the palm from the back of the hand.
  if (fingers.length < 2) fingers.push(knuckleOf(0), knuckleOf(1));
  const needed = [0, ...fingers.flatMap((j) => [j, j + 1, j + 2])];
  wanted.forEach((name, j) => {
    if (found[j] < 0 && (needed.includes(j) || given[BONE_NAMES[j]])) fail(`has no bone "${name}"`);
  });
  return found;
}
