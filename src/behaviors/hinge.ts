import { quat, vec3 } from 'gl-matrix';
import { createMechanism } from './mechanism/create-mechanism.js';
import { angleAbout, createTurnReader } from './mechanism/turning.js';
import type { Mechanism, MechanismOptions } from './mechanism/types.js';

/** Turns about an axis through the object's origin: a lever, a dial, a wheel or a door. Its value is in radians. */
export const hinge = (options: MechanismOptions): Mechanism =>
  createMechanism('hinge', options, (axis) => ({
    kind: 'hinge',
    axis,
    poseAt(out, value) {
      vec3.zero(out.position);
      quat.setAxisAngle(out.orientation, axis, value);
      return out;
    },
    travelOf: (radius) => radius,
    between: (from, to) => angleAbout(axis, from, to),
    createReader: (purchase, mount) => createTurnReader(axis, purchase, mount),
  }));
