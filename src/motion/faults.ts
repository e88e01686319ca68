import { vec3 } from 'gl-matrix';
import { createVec3 } from '../math/pose.js';
import { type Posterior, project, sumOfSquares, whiten } from './gaussian-process.js';

/** A fault that is too small for `mendPath` to see, as its shape over the samples. */
export interface Fault {
  shape: Float64Array;
  /** How much likelier the samples are with it, as a logarithm. */
  evidence: number;
}

/** A corner's size at the far end of the clock, beside a glitch's or a shift's. */
const CORNER_SIZE = 3;

/** A shape that the path's line already explains whitens to almost nothing, and must not be divided by. */
const LEAST_SQUARE = 0.1;

const along = createVec3();

/** The share of the misfit that a fault of this whitened shape would explain. */
const explained = (posterior: Posterior, shape: Float64Array): number =>
  vec3.length(project(along, posterior, shape)) ** 2 / (sumOfSquares(shape) + LEAST_SQUARE) / posterior.misfit;

/**
 * The one fault that best explains what a posterior does not. At any sample there may be a glitch, a shift that
 * stays, or a corner with at least two steps after it.
 */
export function likeliestFault(posterior: Posterior): Fault {
  const { clock } = posterior.process;
  const count = clock.length;
  const slope = CORNER_SIZE / (clock[count - 1] - clock[0]);
  // Each kind's whitened shape at the sample in turn. A shift is a sum of glitches and a corner a sum of shifts.
  const suspects = [0, 1, 2].map(() => new Float64Array(count));
  const [glitch, shift, corner] = suspects;
  let best = { share: 0, kind: 0, at: 0 };
  for (let i = 0; i < count; i++) {
    for (let j = 0; i && j < count; j++) {
      shift[j] += glitch[j];
      corner[j] += slope * (clock[i] - clock[i - 1]) * shift[j];
      glitch[j] = 0;
    }
    glitch[i] = 1;
    whiten(posterior.process, glitch);
    const kinds = i < count - 2 ? 3 : 2;
    for (let kind = 0; kind < kinds; kind++) {
      const share = explained(posterior, suspects[kind]);
      if (share > best.share) best = { share, kind, at: clock[i] };
    }
  }
  const { share, kind, at } = best;
  return {
    shape: clock.map((time) => [+(time === at), +(time < at), slope * Math.max(0, at - time)][kind]),
    evidence: -1.5 * (count - 2) * Math.log(Math.max(0, 1 - share)),
  };
}
