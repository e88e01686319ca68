import type { Warn } from '../errors/warn.js';
import { createPose, createVec3, type Pose, type Vec3 } from './pose.js';
import { isVectorObject } from './valid.js';

function warnOfOut(warn: Warn, getter: string, example: Pose | Vec3): void {
  warn(`${getter}() writes into the arrays that it is given. Pass it ${JSON.stringify(example)}, and reuse that`);
}

/** What a getter writes a pose into: `out`, or after a warning a fresh pose if `out` cannot take one. */
export function outPose(warn: Warn, getter: string, out: Pose | undefined): Pose {
  if (out?.position && out.orientation && !isVectorObject(out.position) && !isVectorObject(out.orientation)) return out;
  warnOfOut(warn, getter, createPose());
  return out?.position && out.orientation ? out : createPose();
}

/** The same for a vector. */
export function outVec3(warn: Warn, getter: string, out: Vec3 | undefined): Vec3 {
  if (!out || isVectorObject(out)) warnOfOut(warn, getter, createVec3());
  return out ?? createVec3();
}
