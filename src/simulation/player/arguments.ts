import { refuse } from '../../errors/refuse.js';
import type { Vec3 } from '../../math/pose.js';
import { isVec3 } from '../../math/valid.js';
import type { Gravity, Watched } from './player-api.js';

// Commands run later, inside a frame, so they are checked when they are given.
export function demand(met: boolean, need: string): void {
  if (!met) refuse(`a simulated player needs ${need}`);
}

/** A checked copy, so that the caller may reuse its own. */
export function vector(value: Vec3, name: string): Vec3 {
  demand(isVec3(value), `\`${name}\` as [x, y, z]`);
  return [value[0], value[1], value[2]];
}

export function checkRange(value: number | undefined, name: string, min: number, max: number, unit: string): void {
  const met = value === undefined || (typeof value === 'number' && value >= min && value <= max);
  demand(met, `\`${name}\` from ${min} to ${max} ${unit}, not ${value}`);
}

export const checkSeconds = (value: number | undefined, name = 'seconds'): void =>
  checkRange(value, name, 0, 86_400, 's');

export function checkGravity(value: Gravity | undefined): void {
  if (typeof value === 'number') checkRange(value, 'gravity', 0, 1000, 'm/s² downward');
  else demand(value === undefined || isVec3(value), '`gravity` as a number or as [x, y, z]');
}

export function checkObject(object: Watched): void {
  const met = typeof object?.getPose === 'function' && typeof object.getVelocity === 'function';
  demand(met, 'the Grabbable that `add` returned, not a mesh or a body');
}
