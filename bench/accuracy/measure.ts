import { vec3 } from 'gl-matrix';
import type { Release } from 'handfeel';
import { belowPeak, seenIn } from './peer-input.js';
import { methodOf, PEERS } from './peers.js';
import { atBestGain, atGain, errorOf, missesOf, type Outcomes, type Summary, spinErrorOf, summarise } from './score.js';
import type { Condition, Trial } from './trial.js';

/** One method in one condition. handfeel never gets a gain. */
export interface Score {
  name: string;
  shipped: Summary;
  gain: number;
  error: Summary;
  /** Medians at that gain, in metres and as a share, where the truth is simulated. */
  miss?: number;
  spin?: number;
}

export interface Result extends Omit<Condition, 'trials'> {
  count: number;
  ours: Score;
  peers: Score[];
  /** How many releases by a button were checked against the 20 %-below-peak rule, and how many came later. */
  timed: number;
  later: number;
}

function simulatedOnly(trials: Trial[], outcomes: Outcomes, gain: number): Pick<Score, 'miss' | 'spin'> {
  if (!trials[0].truth.position) return {};
  return { miss: summarise(missesOf(trials, outcomes, gain).map(vec3.length))[0], spin: spinErrorOf(trials, outcomes) };
}

export function measure({ name, target }: Condition, trials: Trial[], releases: (Release | undefined)[]): Result {
  const error = errorOf(trials, releases);
  const peers = PEERS.map((peer): Score => {
    const outcomes = trials.map(methodOf(peer));
    const best = atBestGain(trials, outcomes);
    const shipped = outcomes.map(
      (each) => each && { velocity: atGain(each.velocity, peer.gain?.(vec3.length(each.velocity)) ?? 1) },
    );
    return {
      name: peer.name,
      shipped: errorOf(trials, shipped),
      ...best,
      ...simulatedOnly(trials, outcomes, best.gain),
    };
  });
  const late = trials.flatMap((trial, i) => {
    if (trial.frames.some((frame) => frame[trial.hand]?.joints)) return [];
    const seen = seenIn(trial);
    return [!((releases[i]?.detectedAt ?? Infinity) <= seen[belowPeak(seen.map(({ value }) => value))]?.time)];
  });
  return {
    name,
    target,
    count: trials.length,
    ours: { name: 'handfeel', shipped: error, gain: 1, error, ...simulatedOnly(trials, releases, 1) },
    peers,
    timed: late.length,
    later: late.filter(Boolean).length,
  };
}
