import { vec3 } from 'gl-matrix';
import { clamp } from '../../math/scalar.js';
import { createMotion, readMotion } from '../world/motion.js';
import type { DriveState } from './drive-state.js';

// A body is driven by setting its velocity, which gives it momentum in proportion to its own mass. A light link would
// lose all of that to a heavy load. So for the length of the hold the link is given the mass of the arm behind it.

// In kilograms and kg m². An arm is no heavier, and a light load needs no more than this multiple of itself.
const ARM_MASS = 4;
const ARM_INERTIA = 0.25;
const LOAD_MULTIPLE = 2;

const held = createMotion();
const part = createMotion();

export interface Ballast {
  readonly mass: number;
  readonly inertia: number;
  /** The share of a sudden change of spin that the arm could give to the whole load. */
  readonly spinShare: number;
  remove(): void;
}

/** The inertia of the jointed parts about the held body, with each taken as a point. */
function inertiaOfParts({ swept }: DriveState): number {
  const { physics } = swept.context;
  readMotion(held, physics, swept.body);
  return swept.parts.reduce<number>(
    (sum, body) =>
      sum + physics.getMass(body) * vec3.squaredDistance(readMotion(part, physics, body).center, held.center),
    0,
  );
}

/** `gyrationRadius` limits the inertia to that of the added mass at so many metres, for a body that must turn easily. */
export function addBallast(state: DriveState, partsMass: number, gyrationRadius?: number): Ballast {
  const { body, context } = state.swept;
  const { physics } = context;
  if (!physics.addBallast || !partsMass) return { mass: 0, inertia: 0, spinShare: 1, remove() {} };
  const loadInertia = inertiaOfParts(state);
  const armInertia = ARM_INERTIA * state.forceScale ** 2;
  const mass = Math.max(0, Math.min(ARM_MASS, LOAD_MULTIPLE * partsMass) - state.mass);
  const inertia = gyrationRadius ? mass * gyrationRadius ** 2 : Math.min(armInertia, LOAD_MULTIPLE * loadInertia);
  return {
    mass,
    inertia,
    spinShare: clamp(armInertia / loadInertia, 0, 1),
    remove: physics.addBallast(body, mass, inertia),
  };
}
