import type { Pose, Quat, Vec3 } from './pose.js';

// Far past any real play space, and small enough that squares and sums stay finite in a 32-bit engine.
const LARGEST = 1e7;

/** Whether `value` is a list of exactly `length` usable numbers. */
export function isNumbers(value: unknown, length: number): value is number[] {
  const list = value as ArrayLike<number> | null | undefined;
  if (list?.length !== length) return false;
  for (let i = 0; i < length; i++) if (typeof list[i] !== 'number' || !(Math.abs(list[i]) < LARGEST)) return false;
  return true;
}

export const isVec3 = (value: unknown): value is Vec3 => isNumbers(value, 3);

/** Whether `value` can be normalised into a rotation. */
export const isQuat = (value: unknown): value is Quat =>
  isNumbers(value, 4) && value[0] * value[0] + value[1] * value[1] + value[2] * value[2] + value[3] * value[3] > 1e-6;

export const isPose = (value: unknown): value is Pose =>
  isVec3((value as Pose | undefined)?.position) && isQuat((value as Pose).orientation);

/** Whether it is a renderer's `Vector3` or `Quaternion`, where handfeel expects an array. */
export const isVectorObject = (value: unknown): boolean => typeof value === 'object' && value !== null && 'x' in value;
