import { quat, vec3 } from 'gl-matrix';
import {
  composePoses,
  createPose,
  createQuat,
  createVec3,
  IDENTITY,
  type Pose,
  type Quat,
  toLocal,
  type Vec3,
  ZERO,
} from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import type { Release } from '../throwing/release.js';
import type { Grasp } from './hold.js';

// Hands closer than this are a poor handlebar, so the wrists steer instead.
const FULL_SPAN = 0.15;

const other = createPose();
const swing = createQuat();
const anchorA = createVec3();
const anchorB = createVec3();
const along = createVec3();
const between = createVec3();

/** The shortest turn from one unit vector to another. `quat.rotationTo` rounds to 32 bits, and is far larger. */
function turnOnto(out: Quat, from: Vec3, to: Vec3): void {
  vec3.cross(out, from, to);
  out[3] = 1 + vec3.dot(from, to);
  // Between opposites, any axis across them will do.
  if (out[3] < 1e-6) {
    if (Math.abs(from[2]) < 0.9) quat.set(out, -from[1], from[0], 0, 0);
    else quat.set(out, 0, -from[2], from[1], 0);
  }
  quat.normalize(out, out);
}

/** The pose that lies along the line between two hands. Wrists only roll it about that line. */
export function sharedPose(out: Pose, a: Grasp, b: Grasp): Pose {
  const gripA = a.hand.state.grip;
  const gripB = b.hand.state.grip;
  composePoses(out, gripA, a.offset);
  composePoses(other, gripB, b.offset);
  quat.normalize(out.orientation, quat.slerp(out.orientation, out.orientation, other.orientation, 0.5));

  toLocal(anchorA, a.offset, ZERO);
  toLocal(anchorB, b.offset, ZERO);
  vec3.transformQuat(along, vec3.subtract(along, anchorB, anchorA), out.orientation);
  vec3.subtract(between, gripB.position, gripA.position);
  const span = Math.sqrt(Math.min(vec3.squaredLength(along), vec3.squaredLength(between))) / a.hand.state.rig.scale;
  if (span > 1e-4) {
    turnOnto(swing, vec3.normalize(along, along) as Vec3, vec3.normalize(between, between) as Vec3);
    quat.slerp(swing, IDENTITY.orientation, swing, smoothstep(span / FULL_SPAN));
    quat.normalize(out.orientation, quat.multiply(out.orientation, swing, out.orientation));
  }

  vec3.transformQuat(along, vec3.lerp(along, anchorA, anchorB, 0.5), out.orientation);
  vec3.subtract(out.position, vec3.lerp(out.position, gripA.position, gripB.position, 0.5), along);
  return out;
}

const mean = (a: Vec3, b: Vec3): Vec3 => vec3.lerp(createVec3(), a, b, 0.5) as Vec3;

/** One throw out of two hands' estimates for the same instant. `line` runs from the first hand to the second. */
export function sharedRelease(first: Release, second: Release, line: Vec3): Release {
  const angularVelocity = mean(first.angularVelocity, second.angularVelocity);
  const span = vec3.length(line);
  if (span > 1e-4) {
    const axis = vec3.normalize(createVec3(), line);
    const swung = vec3.cross(createVec3(), axis, vec3.subtract(createVec3(), second.velocity, first.velocity));
    vec3.scaleAndAdd(swung, vec3.scale(swung, swung, 1 / span), axis, vec3.dot(axis, angularVelocity));
    vec3.lerp(angularVelocity, angularVelocity, swung, smoothstep(span / FULL_SPAN));
  }
  return {
    ...second,
    position: mean(first.position, second.position),
    velocity: mean(first.velocity, second.velocity),
    angularVelocity,
    confidence: Math.min(first.confidence, second.confidence),
  };
}
