import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, type Quat, type Vec3 } from '../math/pose.js';

const change = createQuat();

/** The shorter turn from one orientation to another, as an axis in the outer frame whose length is the angle. */
export function turnBetween(out: Vec3, from: Quat, to: Quat): Vec3 {
  quat.multiply(change, to, quat.conjugate(change, from));
  const sine = Math.sqrt(change[0] * change[0] + change[1] * change[1] + change[2] * change[2]);
  const scale = sine > 0 ? (2 * Math.atan(sine / change[3])) / sine : 0;
  for (let axis = 0; axis < 3; axis++) out[axis] = change[axis] * scale;
  return out;
}

/** A fresh `a + b * scale`. For work done once a throw, where garbage does not matter. */
export const plus = (a: Vec3, b: Vec3, scale = 1): Vec3 => vec3.scaleAndAdd(createVec3(), a, b, scale) as Vec3;

export const times = (a: Vec3, scale: number): Vec3 => plus(createVec3(), a, scale);

export const mix = (a: Vec3, b: Vec3, share: number): Vec3 => plus(a, plus(b, a, -1), share);

export const rotated = (a: Vec3, by: Quat): Vec3 => vec3.transformQuat(createVec3(), a, by) as Vec3;

export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

export const sum = <Item>(items: readonly Item[], term: (item: Item, index: number) => number): number =>
  items.reduce((total, item, index) => total + term(item, index), 0);
