import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Quat, Vec3 } from '../../math/pose.js';
import { flipSpin, flipVec3 } from './handedness.js';

const same = <Value>(value: Value): Value => value;

/** Goes between the core's right-handed axes and a scene's. Havok's own calls all make garbage, so this may too. */
export function createAxes(rightHanded: boolean) {
  const flipVector = rightHanded ? same : flipVec3;
  const flipTurn = rightHanded ? same : flipSpin;
  return {
    vector: (from: Vec3): Vec3 => flipVector([...from]),
    /** An angular velocity or a quaternion. */
    turn: <Turn extends Vec3 | Quat>(from: Turn): Turn => flipTurn([...from] as Turn),
    read: ({ x, y, z }: Vector3): Vec3 => flipVector([x, y, z]),
  };
}

export type Axes = ReturnType<typeof createAxes>;
