import type { Collider, RigidBody, Rotation, Vector } from '@dimforge/rapier3d-compat';
import type { Pose, Quat, Vec3 } from '../../math/pose.js';

export const ZERO: Vector = { x: 0, y: 0, z: 0 };
export const UNTURNED: Rotation = { x: 0, y: 0, z: 0, w: 1 };

export const createXyzw = (): Rotation => ({ x: 0, y: 0, z: 0, w: 1 });

/** Rapier 0.21 writes results into this. Earlier versions ignore it, so always read what a call returns. */
export const spare: Rotation = /* @__PURE__ */ createXyzw();

export function read<Out extends Vec3 | Quat>(out: Out, from: Vector | Rotation): Out {
  out[0] = from.x;
  out[1] = from.y;
  out[2] = from.z;
  if (out.length > 3) out[3] = (from as Rotation).w;
  return out;
}

export function write(from: Vec3 | Quat, out: Rotation = spare): Rotation {
  out.x = from[0];
  out.y = from[1];
  out.z = from[2];
  if (from.length > 3) out.w = from[3] as number;
  return out;
}

export function readPose(out: Pose, of: RigidBody | Collider): Pose {
  read(out.position, of.translation(spare));
  read(out.orientation, of.rotation(spare));
  return out;
}

export function writePose(body: RigidBody, pose: Pose, wake: boolean): void {
  body.setTranslation(write(pose.position), wake);
  body.setRotation(write(pose.orientation), wake);
}

export const collidersOf = (body: RigidBody): Collider[] =>
  Array.from({ length: body.numColliders() }, (_, i) => body.collider(i));
