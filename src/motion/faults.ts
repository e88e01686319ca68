import { vec3 } from 'gl-matrix';
import { createVec3 } from '../math/pose.js';
import { type Posterior, project, whiten } from './gaussian-process.js';

/** A fault that is too small for `mendPath` to see, as its shape over the samples. */
export interface Fault {
  shape: number[];
  /** How much likelier the samples are with it, as a logarithm. */
  evidence: number;
}

/** A corner's size at the far end of the clock, beside a glitch's or a shift's. */
const CORNER_SIZE = 3;

/** A shape that the path's line already explains whitens to almost nothing, and must not be divided by. */
const LEAST_SQUARE = 0.1;

const along = createVec3();

/** The share of the misfit that a fault of this whitened shape would explain. */
function explained(posterior: Posterior, shape: number[]): number {
  let square = LEAST_SQUARE;
  for (let i = 0; i < shape.length; i++) square += shape[i] * shape[i];
  return vec3.squaredLength(project(along, posterior, shape)) / square / posterior.misfit;
}

/**
 * The one fault that best explains what a posterior does not. At any sample there may be a glitch, a shift that
 * stays, or a corner with at least two steps after it.
 */
export function likeliestFault(posterior: Posterior): Fault {
  const { clock } = posterior.process;
  const count = clock.length;
  const slope = CORNER_SIZE / (clock[count - 1] - clock[0]);
  // A shift is a sum of glitches and a corner a sum of shifts, so only glitches need whitening.
  const shift = clock.map(() => 0);
  const corner = shift.slice();
  const unit = shift.slice();
  let best = { share: 0, kind: 0, at: 0 };
  for (let i = 0; i < count; i++) {
    unit[i] = 1;
    const glitch = whiten(posterior.process, unit, i);
    unit[i] = 0;
    const suspects = i < count - 2 ? [glitch, shift, corner] : [glitch, shift];
    for (let kind = 0; kind < suspects.length; kind++) {
      const share = explained(posterior, suspects[kind]);
      if (share > best.share) best = { share, kind, at: clock[i] };
    }
    const rise = i + 1 < count ? slope * (clock[i + 1] - clock[i]) : 0;
    for (let j = 0; j < count; j++) {
      shift[j] += glitch[j];
      corner[j] += rise * shift[j];
    }
  }
  const { share, kind, at } = best;
  return {
    shape: clock.map((time) => [+(time === at), +(time < at), slope * Math.max(0, at - time)][kind]),
    evidence: -1.5 * (count - 2) * Math.log(Math.max(0, 1 - share)),
  };
}
