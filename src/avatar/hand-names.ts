import { BONE_NAMES, listNames } from '../hand/rig/names.js';
import type { Side } from '../input/frame.js';

const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

const numbered = (finger: string, name: (part: string | number) => string): string[] =>
  [...(finger === 'thumb' ? [] : ['metacarpal']), 1, 2, 3, 4].map(name);

function anatomical(finger: string, thumb = ['Metacarpal', 'Proximal', 'Distal']): string[] {
  return [...(finger === 'thumb' ? thumb : ['Metacarpal', 'Proximal', 'Intermediate', 'Distal']), 'Tip'];
}

/** A hand's names in VRM 1, which Godot's humanoids share, and in VRM 0, whose thumb differs. */
export const vrmNames = (side: Side): string[][] =>
  [undefined, ['Proximal', 'Intermediate', 'Distal']].map((thumb) =>
    listNames(`${side}Hand`, `${side}LowerArm`, 'little', (finger) =>
      anatomical(finger, thumb).map((part) => side + capital(finger) + part),
    ),
  );

/** The names that each convention gives a hand's bones, in the order of `BONE_NAMES`. */
export function handConventions(side: Side): string[][] {
  const Side = capital(side);
  const [letter] = side;
  const vroid = `J_Bip_${Side[0]}_`;
  return [
    BONE_NAMES,
    // Mixamo and Ready Player Me
    listNames(`${Side}Hand`, `${Side}ForeArm`, 'pinky', (f) => numbered(f, (n) => `${Side}Hand${capital(f)}${n}`)),
    ...vrmNames(side),
    listNames(`${vroid}Hand`, `${vroid}LowerArm`, 'little', (f) => numbered(f, (n) => vroid + capital(f) + n)),
    // Unreal
    listNames(`hand_${letter}`, `lowerarm_${letter}`, 'pinky', (f) =>
      numbered(f, (n) => `${f}_${String(n).padStart(2, '0')}_${letter}`),
    ),
    // Godot XR Tools
    listNames(`Wrist_${Side[0]}`, `Forearm_${Side[0]}`, 'little', (f) =>
      anatomical(f).map((part) => `${capital(f)}_${part}_${Side[0]}`),
    ),
    // Models prepared for VRChat
    listNames(`${Side} wrist`, `${Side} elbow`, 'little', (f) =>
      numbered(f, (n) => `${f === 'thumb' ? `Thumb${Number(n) - 1}` : `${capital(f)}Finger${n}`}_${Side[0]}`),
    ),
  ];
}
