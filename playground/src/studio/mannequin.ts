import { createHandModel, type Side } from 'handfeel';
import { Bone, CapsuleGeometry, Group, Mesh, MeshLambertMaterial, type Object3D, SphereGeometry, Vector3 } from 'three';
import { palette } from '../stage/palette.js';

const FINGERS = ['Thumb', 'Index', 'Middle', 'Ring', 'Pinky'];
const FOREARM = 0.26;
const UP = new Vector3(0, 1, 0);

const wood = new MeshLambertMaterial({ color: palette.wood });
const pin = new MeshLambertMaterial({ color: palette.bark });

/** A length of wood between two points, fixed to a bone. */
function addLimb(bone: Object3D, from: Vector3, to: Vector3, radius: number): void {
  const limb = new Mesh(new CapsuleGeometry(radius, Math.max(0, from.distanceTo(to) - 1.4 * radius), 3, 10), wood);
  limb.position.lerpVectors(from, to, 0.5);
  limb.quaternion.setFromUnitVectors(UP, to.clone().sub(from).normalize());
  bone.attach(limb);
}

function addBone(parent: Object3D, name: string, from: Vector3, to: Vector3, radius: number): Bone {
  const bone = new Bone();
  bone.name = `mixamorig${name}`;
  bone.position.copy(from);
  bone.quaternion.setFromUnitVectors(UP, to.clone().sub(from).normalize());
  parent.attach(bone.add(new Mesh(new SphereGeometry(radius * 0.9, 10, 8), pin)));
  return bone;
}

/** An artist's wooden arm, rigged as Mixamo would: nested, under its names, with Y along each bone. */
export function buildMannequin(side: Side): Group {
  const prefix = side === 'left' ? 'Left' : 'Right';
  const joints = createHandModel(side).getJoints([]);
  const at = (joint: number): Vector3 => new Vector3().fromArray(joints, joint * 3);
  const root = new Group();
  root.name = `${side} mannequin`;

  const elbow = at(0).sub(at(11)).setLength(FOREARM).add(at(0));
  const forearm = addBone(root, `${prefix}ForeArm`, elbow, at(0), 0.034);
  addLimb(forearm, elbow, at(0), 0.023);
  const wrist = addBone(forearm, `${prefix}Hand`, at(0), at(11), 0.022);
  FINGERS.forEach((finger, f) => {
    const knuckle = f * 5 + 1;
    addLimb(wrist, at(0).lerp(at(knuckle), 0.15), at(knuckle), 0.013);
    let parent = wrist;
    for (let n = 0; n < 3; n++) {
      const radius = (f === 0 ? 0.012 : 0.0098) - 0.001 * n;
      const from = at(knuckle + n);
      const to = from.clone().lerp(at(knuckle + n + 1), n === 2 ? 1.4 : 1);
      parent = addBone(parent, `${prefix}Hand${finger}${n + 1}`, from, to, radius);
      addLimb(parent, from, to, radius);
    }
  });
  return root;
}
