import { JOINTS } from '../joints.js';

/** A WebXR joint, or the bone from the elbow to the wrist. */
export type BoneName =
  | 'wrist'
  | 'forearm'
  | `thumb-${'metacarpal' | `phalanx-${'proximal' | 'distal'}` | 'tip'}`
  | `${'index' | 'middle' | 'ring' | 'pinky'}-finger-${'metacarpal' | `phalanx-${'proximal' | 'intermediate' | 'distal'}` | 'tip'}`;

/** A rig's bones are listed as the 25 joints and then this one. */
export const FOREARM = JOINTS;

/** One convention: the wrist, the thumb's four parts, each finger's five, and the forearm. */
export function listNames(
  wrist: string,
  forearm: string,
  little: string,
  parts: (finger: string) => string[],
): string[] {
  return [wrist, ...['thumb', 'index', 'middle', 'ring', little].flatMap(parts), forearm];
}

export const BONE_NAMES = /* @__PURE__ */ listNames('wrist', 'forearm', 'pinky', (finger) =>
  ['metacarpal', 'phalanx-proximal', 'phalanx-intermediate', 'phalanx-distal', 'tip']
    .filter((part) => finger !== 'thumb' || part !== 'phalanx-intermediate')
    .map((part) => (finger === 'thumb' ? `thumb-${part}` : `${finger}-finger-${part}`)),
) as BoneName[];
