import { quat } from 'gl-matrix';
import type { Quat } from 'handfeel';
import type { SimulatedThrow, SimulatedThrowOptions } from 'handfeel/testing';
import { leastJerk, type Trajectory } from '../../src/simulation/arm.js';
import { createRandom } from '../../src/simulation/random.js';
import { throwAlong } from '../../src/simulation/throw.js';

// None of these is among the ramps that handfeel's own arm makes.
const RAMPS: ((share: number) => number)[] = [
  (share) => (1 - Math.cos(Math.PI * share)) / 2,
  (share) => 1 - Math.cos((Math.PI * share) / 2),
  (share) => Math.expm1(2 * share) / Math.expm1(2),
  (share) => share ** 1.3,
  (share) => 0.7 * share + 0.3 * leastJerk(share),
  leastJerk,
];

/**
 * A check against tuning to one simulator: a hand on a widening spiral, whose speed rises slowly and falls
 * sharply. It lets go `releaseShift` seconds after its peak.
 */
export function arcThrow(options: SimulatedThrowOptions = {}): SimulatedThrow {
  const random = createRandom(options.seed ?? 1);
  const speed = random.between(2, 12);
  const radius = random.between(0.3, 0.5) + speed / 40;
  const rise = random.between(0.07, 0.14);
  const fall = rise * random.between(0.5, 1);
  const peak = -(options.releaseShift ?? 0);
  const elevation = random.between(0.1, 0.7);
  const trajectory: Trajectory = (time) => {
    const width = time < peak ? rise : fall;
    const swept = (speed / radius) * width * Math.tanh((time - peak) / width);
    const pitch = elevation - swept;
    const reach = radius * (1 + 0.12 * Math.sin(swept));
    return {
      position: [0.2 + 0.05 * swept * swept, 1.4 + reach * Math.cos(pitch), reach * Math.sin(pitch)],
      orientation: quat.setAxisAngle([0, 0, 0, 1], [1, 0, 0], pitch - 0.4 * swept) as Quat,
    };
  };
  return throwAlong(trajectory, options, random.pick(RAMPS));
}
