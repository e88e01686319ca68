import { quat, vec3 } from 'gl-matrix';

/** x, y, z. Right-handed and Y up, as in WebXR. */
export type Vec3 = [number, number, number];

/** x, y, z, w. */
export type Quat = [number, number, number, number];

/** A place in metres and a unit rotation. */
export interface Pose {
  position: Vec3;
  orientation: Quat;
}

export const createVec3 = (): Vec3 => [0, 0, 0];
export const createQuat = (): Quat => [0, 0, 0, 1];
export const createPose = (): Pose => ({ position: createVec3(), orientation: createQuat() });

/** Shared, so never written to or handed to the app. */
export const IDENTITY: Pose = createPose();
export const ZERO: Vec3 = createVec3();

const inverse = createQuat();
const moved = createVec3();

export function copyPose(out: Pose, pose: Pose): Pose {
  vec3.copy(out.position, pose.position);
  quat.copy(out.orientation, pose.orientation);
  return out;
}

export const clonePose = (pose: Pose): Pose => copyPose(createPose(), pose);

/** Takes a point from the frame of `pose` into the frame that `pose` is given in. */
export function fromLocal(out: Vec3, pose: Pose, point: Vec3): Vec3 {
  vec3.transformQuat(moved, point, pose.orientation);
  vec3.add(out, moved, pose.position);
  return out;
}

/** The reverse of `fromLocal`. */
export function toLocal(out: Vec3, pose: Pose, point: Vec3): Vec3 {
  vec3.subtract(out, point, pose.position);
  vec3.transformQuat(out, out, quat.conjugate(inverse, pose.orientation));
  return out;
}

/** `child`, given in the frame of `parent`, as seen from outside it. `out` may be either argument. */
export function composePoses(out: Pose, parent: Pose, child: Pose): Pose {
  fromLocal(out.position, parent, child.position);
  quat.multiply(out.orientation, parent.orientation, child.orientation);
  return out;
}

/** A pose from tracking space into the world, with a unit rotation. */
export function underRig(out: Pose, rig: Pose & { scale: number }, pose: Pose): Pose {
  vec3.scale(out.position, pose.position, rig.scale);
  quat.normalize(out.orientation, pose.orientation);
  return composePoses(out, rig, out);
}

/** A point from tracking space into the world. */
export function fromTracking(out: Vec3, rig: Pose & { scale: number }, point: Vec3): Vec3 {
  return fromLocal(out, rig, vec3.scale(out, point, rig.scale) as Vec3);
}

/** A point from the world into tracking space. With no rig, the two are the same. */
export function toTracking(out: Vec3, rig: (Pose & { scale?: number }) | undefined, point: Vec3): Vec3 {
  return vec3.scale(out, toLocal(out, rig ?? IDENTITY, point), 1 / (rig?.scale ?? 1)) as Vec3;
}

/** `pose` in the frame of `parent`. `out` may be `pose`. */
export function relativePose(out: Pose, parent: Pose, pose: Pose): Pose {
  toLocal(out.position, parent, pose.position);
  quat.multiply(out.orientation, quat.conjugate(inverse, parent.orientation), pose.orientation);
  return out;
}

/** The pose that undoes `pose`. `out` may not be `pose`. */
export const invertPose = (out: Pose, pose: Pose): Pose => relativePose(out, pose, IDENTITY);

export function blendPoses(out: Pose, from: Pose, to: Pose, share: number): Pose {
  vec3.lerp(out.position, from.position, to.position, share);
  quat.slerp(out.orientation, from.orientation, to.orientation, share);
  quat.normalize(out.orientation, out.orientation);
  return out;
}

/** Writes the shorter turn from one orientation to another, as an axis in the outer frame whose length is the angle. */
export function turnBetween(out: Vec3, from: Quat, to: Quat): Vec3 {
  let cosine = from[3] * to[3];
  let square = 0;
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    out[i] = to[i] * from[3] - to[3] * from[i] - to[j] * from[k] + to[k] * from[j];
    cosine += from[i] * to[i];
    square += out[i] ** 2;
  }
  const sine = Math.sqrt(square);
  for (let i = 0; i < 3; i++) out[i] *= sine && (2 * Math.atan(sine / cosine)) / sine;
  return out;
}

/** The reverse of `turnBetween`: the orientation that `turn` leads to. `out` may not be `from`. */
export function applyTurn(out: Quat, from: Quat, turn: Vec3): Quat {
  const angle = vec3.length(turn);
  const sine = angle && Math.sin(angle / 2) / angle;
  const cosine = Math.cos(angle / 2);
  vec3.cross(out, turn, from);
  for (let i = 0; i < 3; i++) out[i] = sine * (out[i] + from[3] * turn[i]) + cosine * from[i];
  out[3] = cosine * from[3] - sine * vec3.dot(turn, from);
  return out;
}

/** The shortest turn from one unit vector to another. gl-matrix's `rotationTo` rounds to 32 bits. */
export function turnOnto(out: Quat, from: Vec3, to: Vec3): Quat {
  vec3.cross(out, from, to);
  out[3] = 1 + vec3.dot(from, to);
  // Between opposites, any axis across them will do.
  if (out[3] < 1e-6) {
    if (Math.abs(from[2]) < 0.9) quat.set(out, -from[1], from[0], 0, 0);
    else quat.set(out, 0, -from[2], from[1], 0);
  }
  return quat.normalize(out, out) as Quat;
}

/** Reflects across the YZ plane: a right hand's pose becomes the left hand's. */
export function mirrorPose(out: Pose, { position: p, orientation: q }: Pose): Pose {
  vec3.set(out.position, -p[0], p[1], p[2]);
  quat.set(out.orientation, q[0], -q[1], -q[2], q[3]);
  return out;
}
