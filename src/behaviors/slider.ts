import { quat, vec3 } from 'gl-matrix';
import { createMechanism } from './mechanism/create-mechanism.js';
import type { Mechanism, MechanismOptions } from './mechanism/types.js';

/** Slides along an axis: a drawer, a throttle or a bolt. Its value is in metres. */
export const slider = (options: MechanismOptions): Mechanism =>
  createMechanism('slider', options, (axis) => ({
    kind: 'slider',
    axis,
    poseAt(out, value) {
      vec3.scale(out.position, axis, value);
      quat.identity(out.orientation);
      return out;
    },
    travelOf: () => 1,
    between: (from, to) => vec3.dot(to, axis) - vec3.dot(from, axis),
    createReader: () => (grip) => vec3.dot(grip.position, axis),
  }));
