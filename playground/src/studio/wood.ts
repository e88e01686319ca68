import {
  Bone,
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  Matrix4,
  MeshLambertMaterial,
  type Object3D,
  Quaternion,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type Part, part } from '../stage/model.js';
import { palette } from '../stage/palette.js';

const UP = new Vector3(0, 1, 0);
const material = new MeshLambertMaterial({ vertexColors: true });

const turnAlong = (from: Vector3, to: Vector3): Quaternion =>
  new Quaternion().setFromUnitVectors(UP, to.clone().sub(from).normalize());

/** Builds a jointed wooden figure as one skinned mesh. All places are in the figure's own space. */
export class Carving {
  private readonly bones: Bone[] = [];
  private readonly parts: Part[] = [];

  /** `prefix` goes before every bone's name. */
  constructor(
    readonly root: Object3D,
    private readonly prefix = '',
  ) {}

  /** A bone with its Y toward `to`, and a pin at its joint. */
  addBone(parent: Object3D, name: string, from: Vector3, to: Vector3, radius: number): Bone {
    const bone = new Bone();
    bone.name = this.prefix + name;
    bone.position.copy(from);
    bone.quaternion.copy(turnAlong(from, to));
    parent.attach(bone);
    this.bones.push(bone);
    this.addPiece(bone, new SphereGeometry(radius * 0.9, 10, 8).translate(from.x, from.y, from.z), palette.bark);
    return bone;
  }

  /** A length of wood between two points. */
  addLimb(bone: Bone, from: Vector3, to: Vector3, radius: number): void {
    const limb = new CapsuleGeometry(radius, Math.max(0, from.distanceTo(to) - 1.4 * radius), 3, 10);
    const middle = from.clone().lerp(to, 0.5);
    this.addPiece(
      bone,
      limb.applyMatrix4(new Matrix4().makeRotationFromQuaternion(turnAlong(from, to)).setPosition(middle)),
    );
  }

  addPiece(bone: Bone, geometry: BufferGeometry, color: string = palette.wood): void {
    const piece = part(geometry, color);
    const length = 4 * piece.attributes.position.count;
    const weights = Float32Array.from({ length }, (_, i) => Number(i % 4 === 0));
    piece.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(length).fill(this.bones.indexOf(bone)), 4));
    this.parts.push(piece.setAttribute('skinWeight', new BufferAttribute(weights, 4)));
  }

  /** Adds the skin, and returns the root. */
  finish(): Object3D {
    const skin = new SkinnedMesh(mergeGeometries(this.parts), material);
    this.root.add(skin).updateMatrixWorld(true);
    skin.bind(new Skeleton(this.bones));
    return this.root;
  }
}
