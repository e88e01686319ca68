import { type MotionSample, type Release, reestimate, type Vec3 } from 'handfeel';
import { fitThrow } from '../../src/motion/fit.js';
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

function lastHeldFrame({ swing: { path, instant } }: Evidence): number {
  return (path.findLast(({ time }) => time <= instant) ?? path[0]).time;
}

/** Each row adds one idea to the row above, up to the default. The rest change one thing in the default. */
const VARIANTS: Record<string, Variant> = {
  "One frame of the object's motion, at the button flag": (_, trial) => methodOf(oneFrame)(trial),
  '+ measure the felt centre': (_, trial) => methodOf({ ...oneFrame, reach: 0 })(trial),
  '+ let go 20 % below the peak': (_, __, release) => reestimate(release, { estimator: 'last-frame' }),
  '+ fit a curve, read at the last frame before the fall': (evidence) =>
    fitThrow(evidence.swing.path, lastHeldFrame(evidence)),
  '+ find the instant from the ramp: the default': (_, __, release) => release,
  'The default without clock repair or leap mending': (evidence, trial) =>
    fitThrow(unrepaired(trial, evidence), evidence.swing.instant),
  'The default with `lateForgiveness: 1`': (_, __, release) => reestimate(release, { lateForgiveness: 1 }),
  'The fit, told the true instant': ({ swing, detectedAt }, { truth }) => fitThrow(swing.path, truth.time - detectedAt),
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
