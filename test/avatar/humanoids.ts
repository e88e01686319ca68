import { VRMHumanoid } from '@pixiv/three-vrm';
import type { Side } from 'handfeel';
import { Bone, Euler, Group, MathUtils, type Object3D, Vector3 } from 'three';
import { NAMINGS } from '../hand/rigs.js';

const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
const FINGERS = ['thumb', 'index', 'middle', 'ring', 'little'];
const PARTS = ['Proximal', 'Intermediate', 'Distal'];

/** Each convention's name for a bone, from its name in VRM 1. */
function convention(words: Record<string, string>, sided: (word: string, side: Side) => string, hand: string) {
  return (bone: string): string => {
    const [, side, part] = bone.match(/^(left|right)?(.*)$/) as [string, Side, string];
    const finger = FINGERS.find((name) => part.startsWith(capital(name)));
    const parts = finger === 'thumb' ? ['Metacarpal', 'Proximal', 'Distal'] : PARTS;
    if (finger) return NAMINGS[hand](side).bone(finger, parts.indexOf(part.slice(finger.length)));
    return side ? sided(words[part] ?? part, side) : (words[part] ?? capital(part));
  };
}

const MIXAMO = { chest: 'Spine1', UpperArm: 'Arm', LowerArm: 'ForeArm', UpperLeg: 'UpLeg', LowerLeg: 'Leg' };
const UNREAL = { hips: 'pelvis', spine: 'spine_01', chest: 'spine_02', neck: 'neck_01', Shoulder: 'clavicle' };
const mixamo = convention(MIXAMO, (word, side) => capital(side) + word, 'Mixamo');
const readyPlayerMe = (bone: string) => mixamo(bone).replace('mixamorig:', '');

export const BODY_NAMINGS: Record<string, (bone: string) => string> = {
  Mixamo: (bone) => `mixamorig${readyPlayerMe(bone)}`,
  'Ready Player Me': readyPlayerMe,
  Sketchfab: (bone) => `mixamorig:${readyPlayerMe(bone)}_0${bone.length}`,
  Unreal: convention(
    { ...UNREAL, UpperLeg: 'thigh', LowerLeg: 'calf', Twist: 'lowerarm_twist_01' },
    (word, side) => `${word.toLowerCase()}_${side[0]}`,
    'Unreal',
  ),
  Godot: capital,
  VRoid: convention({}, (word, side) => `J_Bip_${side[0].toUpperCase()}_${word}`, 'VRoid'),
};

export const freeNames = (bone: string) => `骨${[...bone].reverse().join('')}`;

export interface HumanoidOptions {
  naming?: (bone: string) => string;
  /** Radians by which the arms hang from a T-pose. */
  droop?: number;
  /** Radians about the vertical from facing +Z. */
  facing?: number;
  /** Model units to the metre. */
  units?: number;
  /** Z up and in centimetres inside the armature, as Blender and FBX leave it. */
  armature?: boolean;
  /** Other than 0: every bone gets axes of its own. */
  seed?: number;
  twist?: 'beside' | 'between';
  /** Bones to leave out. */
  without?: RegExp;
}

export interface Humanoid {
  root: Object3D;
  /** By their names in VRM 1. */
  bones: Record<string, Object3D>;
}

/** A skeleton as an artist would make it, with its eyes 1.7 m up. */
export function buildHumanoid(options: HumanoidOptions = {}): Humanoid {
  const { naming = BODY_NAMINGS.Mixamo, droop = 0, facing = 0, units = 1, seed = 0, twist, without } = options;
  const armature = new Group();
  const root = new Group().add(armature);
  if (options.armature) armature.rotateX(Math.PI / 2).scale.setScalar(0.01);
  const bones: Record<string, Object3D> = {};
  MathUtils.seededRandom(seed);
  const angle = () => (seed ? MathUtils.seededRandom() * 6 : 0);

  function add(name: string, parent: Object3D, place: Vector3): Object3D {
    if (without?.test(name)) return parent;
    const bone = Object.assign(new Bone(), { name: naming(name) });
    bone.position
      .copy(place)
      .applyEuler(new Euler(0, facing, 0))
      .multiplyScalar(units);
    bone.rotation.set(angle(), angle(), angle());
    bone.scale.copy(armature.scale);
    parent.attach(bone);
    bones[name] = bone;
    return bone;
  }

  const at = (x: number, y: number, z: number) => new Vector3(x, y, z);
  const hips = add('hips', armature, at(0, 1, 0));
  const chest = add('chest', add('spine', hips, at(0, 1.12, -0.01)), at(0, 1.3, -0.02));
  const head = add('head', add('neck', chest, at(0, 1.52, -0.03)), at(0, 1.62, -0.01));
  for (const side of ['left', 'right']) {
    const sign = side === 'left' ? 1 : -1;
    const onArm = (x: number, y = 0, z = 0) =>
      at(sign * x, y, z)
        .applyEuler(new Euler(0, 0, -sign * droop))
        .add(at(sign * 0.18, 1.46, -0.03));
    add(`${side}Eye`, head, at(sign * 0.03, 1.7, 0.08));
    const thigh = add(`${side}UpperLeg`, hips, at(sign * 0.09, 0.94, 0));
    add(`${side}Foot`, add(`${side}LowerLeg`, thigh, at(sign * 0.09, 0.52, 0.01)), at(sign * 0.09, 0.09, -0.02));
    const upper = add(`${side}UpperArm`, add(`${side}Shoulder`, chest, at(sign * 0.04, 1.47, -0.01)), onArm(0));
    const lower = add(`${side}LowerArm`, upper, onArm(0.3, 0, -0.005));
    const twisting = twist && add(`${side}Twist`, lower, onArm(0.48, 0, -0.002));
    const wrist = add(`${side}Hand`, (twist === 'between' && twisting) || lower, onArm(0.57));
    FINGERS.forEach((finger, f) => {
      let parent = wrist;
      for (const [n, part] of (f === 0 ? ['Metacarpal', 'Proximal', 'Distal'] : PARTS).entries()) {
        const place =
          f === 0 ? onArm(0.6 + 0.025 * n, -0.015, 0.03 + 0.022 * n) : onArm(0.66 + 0.03 * n, 0, 0.045 - 0.02 * f);
        parent = add(side + capital(finger) + part, parent, place);
      }
    });
  }
  return { root, bones };
}

/** The same with free names, and the real humanoid of @pixiv/three-vrm. */
export function buildVrm(options: HumanoidOptions = {}) {
  const { root, bones } = buildHumanoid({ naming: freeNames, ...options });
  const humanoid = new VRMHumanoid(
    Object.fromEntries(Object.entries(bones).map(([name, node]) => [name, { node }])) as never,
  );
  root.add(humanoid.normalizedHumanBonesRoot);
  return { root, bones, vrm: { scene: root, humanoid } };
}
