import type { GripPoint } from '../handles.js';

/** The positions of the grip points that the core has handed out, which a left-handed scene should not mirror. */
export const rightHandedPositions = /* @__PURE__ */ new WeakSet<object>();

/** Goes by `position`, which outlasts a copy such as `{ ...grip, name }`. */
export function markRightHanded(grip: GripPoint): GripPoint {
  rightHandedPositions.add(grip.position);
  return grip;
}
