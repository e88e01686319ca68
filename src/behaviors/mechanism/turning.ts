import { quat, vec3 } from 'gl-matrix';
import type { Mount, Pose, Quat, Vec3 } from '../../index.js';
import type { Purchase, Reader } from './joint.js';
import { ramp, wrap } from './numbers.js';

// In the player's metres, from the axis to the place that is held. Over each span, the arm's way round the axis comes
// to count, or the wrist's twist ceases to. A knob surrounds its axis, and a lever stands out to one side.
const ARM_ON_KNOB = [0.045, 0.07] as const;
const ARM_ON_LEVER = [0.015, 0.03] as const;
const WRIST = [0.1, 0.15] as const;
// A hand this near the axis has no direction from it.
const HUB = [0.005, 0.015] as const;

const across: Vec3 = [0, 0, 0];
const opposite: Vec3 = [0, 0, 0];
const turn: Quat = [0, 0, 0, 1];

const distanceFromAxis = (axis: Vec3, point: Vec3): number => vec3.length(vec3.cross(across, axis, point));

export function angleAbout(axis: Vec3, from: Vec3, to: Vec3): number {
  const cosine = vec3.dot(from, to) - vec3.dot(from, axis) * vec3.dot(to, axis);
  return Math.atan2(vec3.dot(vec3.cross(across, from, to), axis), cosine);
}

/** How far one orientation is turned from another about the axis, whatever tilt there is besides. */
export function twistAbout(axis: Vec3, from: Quat, to: Quat): number {
  quat.multiply(turn, to, quat.conjugate(turn, from));
  return wrap(2 * Math.atan2(turn[0] * axis[0] + turn[1] * axis[1] + turn[2] * axis[2], turn[3]));
}

/** Whether there is as much of the object across the axis from `contact`, as on a knob or a wheel. */
export function surroundsAxis(axis: Vec3, contact: Vec3, mount: Mount): boolean {
  vec3.subtract(opposite, vec3.scale(opposite, axis, 2 * vec3.dot(axis, contact)), contact);
  return vec3.distance(mount.nearestPoint(across, opposite), opposite) <= distanceFromAxis(axis, contact) / 2;
}

/** The size that counts is the object's own, since a controller's grip may lie well off a small knob. */
export function createTurnReader(axis: Vec3, { grip, contact, size }: Purchase, mount: Mount): Reader<Readonly<Pose>> {
  const radius = distanceFromAxis(axis, contact) / size;
  const [least, full] = surroundsAxis(axis, contact, mount) ? ARM_ON_KNOB : ARM_ON_LEVER;
  const armShare = ramp(radius, least, full);
  const wristShare = 1 - ramp(radius, ...WRIST);
  const start: Quat = [...grip.orientation];
  const last: Vec3 = [...grip.position];
  let arm = 0;
  let wrist = 0;
  return ({ position, orientation }) => {
    const nearest = Math.min(distanceFromAxis(axis, last), distanceFromAxis(axis, position)) / size;
    arm += angleAbout(axis, last, position) * ramp(nearest, HUB[0], HUB[1]);
    wrist += wrap(twistAbout(axis, start, orientation) - wrist);
    vec3.copy(last, position);
    // Arm and wrist that go the same way are one movement, so the farther counts and not their sum.
    return Math.max(arm * armShare, wrist * wristShare, 0) + Math.min(arm * armShare, wrist * wristShare, 0);
  };
}
