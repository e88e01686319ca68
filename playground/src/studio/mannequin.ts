import { createHandModel, createPose, type Side } from 'handfeel';
import { Euler, Group, type Object3D, Quaternion, SphereGeometry, Vector3 } from 'three';
import { SIDES } from '../common/sides.js';
import type { Triple } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import { Carving } from './wood.js';

// An artist's wooden mannequin, rigged as Mixamo would: nested, under its names, facing +Z in a T-pose.

const FINGERS = ['Thumb', 'Index', 'Middle', 'Ring', 'Pinky'];
const FOREARM = 0.26;
const SIDE_NAMES = { left: 'Left', right: 'Right' };

const point = (x: number, y: number, z = 0): Vector3 => new Vector3(x, y, z);
const oval = (size: Triple, at: Triple): SphereGeometry =>
  new SphereGeometry(1, 16, 12).scale(...size).translate(...at);

/** From the elbow to the fingertips, with the proportions of the hand model. */
function addForearm(wood: Carving, parent: Object3D, side: Side, elbow: Vector3): void {
  const sign = side === 'left' ? 1 : -1;
  const prefix = SIDE_NAMES[side];
  const model = createHandModel(side);
  const joints = model.getJoints([]);
  const { position, orientation } = model.getWrist(createPose());
  const turn = new Quaternion()
    .setFromEuler(new Euler(0, (-sign * Math.PI) / 2, 0))
    .multiply(new Quaternion(...orientation).invert());
  const start = point(sign * FOREARM, 0).add(elbow);
  const at = (joint: number): Vector3 =>
    new Vector3()
      .fromArray(joints, joint * 3)
      .sub(point(...position))
      .applyQuaternion(turn)
      .add(start);

  const forearm = wood.addBone(parent, `${prefix}ForeArm`, elbow, at(0), 0.034);
  wood.addLimb(forearm, elbow, at(0), 0.023);
  const wrist = wood.addBone(forearm, `${prefix}Hand`, at(0), at(11), 0.022);
  FINGERS.forEach((finger, f) => {
    const knuckle = f * 5 + 1;
    wood.addLimb(wrist, at(0).lerp(at(knuckle), 0.15), at(knuckle), 0.013);
    let bone = wrist;
    for (let n = 0; n < 3; n++) {
      const radius = (f === 0 ? 0.012 : 0.0098) - 0.001 * n;
      const from = at(knuckle + n);
      const to = from.clone().lerp(at(knuckle + n + 1), n === 2 ? 1.4 : 1);
      bone = wood.addBone(bone, `${prefix}Hand${finger}${n + 1}`, from, to, radius);
      wood.addLimb(bone, from, to, radius);
    }
  });
}

export function buildWoodenArm(side: Side): Object3D {
  const wood = new Carving(new Group(), 'mixamorig');
  addForearm(wood, wood.root, side, point(0, 0));
  return wood.finish();
}

/** Its eyes are 1.6 m up. */
export function buildMannequin(): Object3D {
  const wood = new Carving(new Group());
  const limb = (parent: Object3D, name: string, from: Vector3, to: Vector3, radius: number) => {
    const bone = wood.addBone(parent, name, from, to, radius * 1.25);
    wood.addLimb(bone, from, to, radius);
    return bone;
  };
  const hips = wood.addBone(wood.root, 'Hips', point(0, 0.95), point(0, 1.06), 0.05);
  const spine = wood.addBone(hips, 'Spine', point(0, 1.06), point(0, 1.15), 0.085);
  const chest = wood.addBone(spine, 'Spine1', point(0, 1.15), point(0, 1.44), 0.06);
  const neck = limb(chest, 'Neck', point(0, 1.44), point(0, 1.51), 0.03);
  const head = wood.addBone(neck, 'Head', point(0, 1.51), point(0, 1.7), 0.035);
  wood.addPiece(hips, oval([0.14, 0.1, 0.095], [0, 0.94, 0]));
  wood.addPiece(chest, oval([0.15, 0.17, 0.1], [0, 1.28, 0]));
  wood.addPiece(head, oval([0.08, 0.11, 0.09], [0, 1.6, 0.01]));
  wood.addPiece(head, oval([0.011, 0.018, 0.014], [0, 1.575, 0.098]));

  for (const side of SIDES) {
    const prefix = SIDE_NAMES[side];
    const at = (x: number, y: number, z = 0): Vector3 => point(side === 'left' ? x : -x, y, z);
    const eye = at(0.03, 1.6, 0.09);
    wood.addPiece(
      wood.addBone(head, `${prefix}Eye`, eye, at(0.03, 1.7, 0.09), 0.005),
      oval([0.009, 0.012, 0.007], eye.toArray()),
      palette.ink,
    );
    const shoulder = limb(chest, `${prefix}Shoulder`, at(0.03, 1.39), at(0.17, 1.39), 0.035);
    addForearm(wood, limb(shoulder, `${prefix}Arm`, at(0.17, 1.39), at(0.47, 1.39), 0.034), side, at(0.47, 1.39));
    const thigh = limb(hips, `${prefix}UpLeg`, at(0.08, 0.87), at(0.08, 0.48, 0.01), 0.05);
    const shin = limb(thigh, `${prefix}Leg`, at(0.08, 0.48, 0.01), at(0.08, 0.07), 0.038);
    limb(shin, `${prefix}Foot`, at(0.08, 0.07), at(0.09, 0.025, 0.17), 0.03);
  }
  return wood.finish();
}
