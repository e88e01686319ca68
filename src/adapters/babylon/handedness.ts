import type { Pose, Vec3 } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';

// Babylon's left-handed scenes are the core's world with Z negated. Each of these is its own inverse.

export function flipVec3(vector: Vec3): Vec3 {
  vector[2] = -vector[2];
  return vector;
}

/** For an angular velocity or a quaternion, whose axis a mirror turns the other way. */
export function flipSpin<Spin extends number[]>(spin: Spin): Spin {
  spin[0] = -spin[0];
  spin[1] = -spin[1];
  return spin;
}

export function flipPose(pose: Pose): Pose {
  flipVec3(pose.position);
  flipSpin(pose.orientation);
  return pose;
}

/** Negates every third number. */
export function flipPoints<Points extends number[] | Float32Array>(points: Points): Points {
  for (let i = 2; i < points.length; i += 3) points[i] = -points[i];
  return points;
}

/** The shape must be a copy, whose lists may be changed. */
export function flipShape(shape: Shape): Shape {
  if (shape.type === 'hull' || shape.type === 'mesh') flipPoints(shape.points as number[] | Float32Array);
  if (shape.type === 'compound') {
    for (const part of shape.parts) {
      flipShape(part.shape);
      flipPose(part.pose);
    }
  }
  return shape;
}
