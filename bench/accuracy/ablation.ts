import { type MotionSample, type Release, reestimate, type Vec3 } from 'handfeel';
import { fitThrow } from '../../src/motion/fit.js';
import { fitProcess } from '../../src/motion/process.js';
import { minus, times } from '../../src/motion/vectors.js';
import type { Evidence } from '../../src/throwing/launch.js';
import { origins } from '../../src/throwing/reestimate.js';
import { seenIn } from './peer-input.js';
import { methodOf, PEERS } from './peers.js';
import { errorOf, type Summary } from './score.js';
import type { Trial } from './trial.js';

type Variant = (evidence: Evidence, trial: Trial, release: Release) => { velocity: Vec3 } | undefined;

const [oneFrame] = PEERS;

/** The poses up to the release with their own stamps, which count from it. */
const unrepaired = (trial: Trial, { detectedAt }: Evidence): MotionSample[] =>
  seenIn(trial)
    .map((seen) => ({ ...seen, time: seen.time - detectedAt }))
    .filter(({ time }) => time <= 0);

function lastHeldFrame({ path, instant }: Evidence): number {
  return (path.findLast(({ time }) => time <= instant) ?? path[0]).time;
}

/** The one guess that suits typical tracking, whatever the poses say. */
function fixedFit({ path, instant }: Evidence): { velocity: Vec3 } {
  const samples = path.filter(({ time }) => time > instant - 0.11);
  const axes = [0, 1, 2].map((axis) =>
    samples.map(({ position }) => position[axis] - path[path.length - 1].position[axis]),
  );
  const { at } = fitProcess(
    samples.map(({ time }) => time),
    axes,
    [],
    0.08,
    0.006,
  );
  return { velocity: times(minus(at(instant + 5e-4), at(instant - 5e-4)), 1000) as Vec3 };
}

/** Each row adds one idea to the row above, up to the default. The rest change one thing in the default. */
const VARIANTS: Record<string, Variant> = {
  "One frame of the object's motion, at the button flag": (_, trial) => methodOf(oneFrame)(trial),
  '+ measure the felt centre': (_, trial) => methodOf({ ...oneFrame, reach: 0 })(trial),
  '+ let go 20 % below the peak': (_, __, release) => reestimate(release, { estimator: 'last-frame' }),
  '+ a fixed fit, read at the last frame before the fall': (evidence) =>
    fixedFit({ ...evidence, instant: lastHeldFrame(evidence) }),
  '+ find the instant from the ramp': fixedFit,
  '+ infer noise, sharpness and faults': ({ path, instant }) => fitThrow(path, { instant }),
  '+ forgive a late release': ({ path, instant }) => fitThrow(path, { instant }, 1),
  '+ let the swing choose among the ramps: **the default**': (_, __, release) => release,
  'The default without clock repair or leap mending': (evidence, trial) =>
    fitThrow(unrepaired(trial, evidence), evidence, 1),
  'The fit, told the true instant': ({ path, detectedAt }, { truth }) =>
    fitThrow(path, { instant: truth.time - detectedAt }),
};

export const ABLATED = ['typical', 'rough', 'mistimed', 'held 30 cm out', 'real swings'];

/** The error of each variant, by its name. */
export const ablate = (trials: Trial[], releases: (Release | undefined)[]): [string, Summary][] =>
  Object.entries(VARIANTS).map(([name, variant]) => [
    name,
    errorOf(
      trials,
      releases.map((release, i) => release && variant(origins.get(release.trace)?.[0] as Evidence, trials[i], release)),
    ),
  ]);
