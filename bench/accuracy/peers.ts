import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../src/math/pose.js';
import { clamp, smoothstep } from '../../src/math/scalar.js';
import { meanOf, type Step, stepBetween, stepsOf } from '../../src/motion/step.js';
import { createRandom } from '../../src/simulation/random.js';
import { belowPeak, buttonFlag, pointOf, type Rule, type Seen, seenIn, thresholds } from './peer-input.js';
import type { Method } from './trial.js';

/** Another system's throw, written from a description of it. */
export interface Peer {
  name: string;
  /** How far from the palm toward the object it measures, in metres. */
  reach: number;
  rule: Rule;
  /** From the frames up to the one that lets go. */
  estimate(seen: Seen[]): Step;
  /** What it ships with, by the speed measured. Default 1. */
  gain?(speed: number): number;
}

const OBJECT = Infinity;
const HAND = 0;

const lastSteps = (seen: Seen[], count: number): Step[] => stepsOf(seen.slice(-count - 1));
const within = (seen: Seen[], seconds: number): Seen[] =>
  seen.filter(({ time }, i) => time >= seen[seen.length - 1].time - seconds || i >= seen.length - 2);

function aroundFastest(seen: Seen[], after: number): Step {
  const steps = lastSteps(seen, 10);
  const speeds = steps.map((step) => vec3.length(step.velocity));
  const fastest = speeds.indexOf(Math.max(...speeds));
  return meanOf(steps.slice(Math.max(0, fastest - 1), fastest + 1 + after));
}

function consensus(seen: Seen[]): Step {
  const poses = seen.slice(-10);
  const pairs = poses.flatMap((from, i) => poses.slice(i + 1).map((to) => stepBetween(from, to)));
  const { velocity } = meanOf(pairs);
  const random = createRandom(poses[0].time);
  const off = (pair: Step): number => vec3.distance(pair.velocity, velocity);
  return Array.from({ length: 10 }, () => random.pick(pairs)).sort((a, b) => off(a) - off(b))[0];
}

/** From 70 to 20 ms ago. */
function delayedChord(seen: Seen[]): Step {
  const now = seen[seen.length - 1].time;
  const steps = stepsOf(seen);
  const inside = (time: number): number => clamp(time, now - 0.07, now - 0.02);
  return meanOf(
    steps,
    steps.map((_, i) => inside(seen[i + 1].time) - inside(seen[i].time)),
  );
}

const movingAverage = (seen: Seen[]): Step => stepsOf(seen).reduce((mean, step) => meanOf([mean, step]));

// biome-ignore format: a table
export const PEERS: Peer[] = [
  { name: 'Meta IWSDK, pmndrs/xr', reach: OBJECT, rule: buttonFlag, estimate: (seen) => lastSteps(seen, 1)[0] },
  { name: 'Wonderland', reach: OBJECT, rule: buttonFlag, estimate: (seen) => meanOf(lastSteps(seen, 4)) },
  { name: 'Unity XRI', reach: OBJECT, rule: buttonFlag, gain: () => 1.5,
    estimate: (seen) => meanOf(lastSteps(within(seen.slice(0, -1), 0.25), 20)) },
  { name: 'Meta Interaction SDK', reach: OBJECT, rule: buttonFlag, estimate: consensus },
  { name: 'SteamVR', reach: HAND, rule: thresholds(0.8, 0.7), gain: () => 1.1, estimate: (seen) => aroundFastest(seen, 0) },
  { name: 'Three around the peak', reach: HAND, rule: buttonFlag, estimate: (seen) => aroundFastest(seen, 1) },
  { name: 'Godot XR Tools', reach: OBJECT, rule: thresholds(0.8, 0.6),
    estimate: (seen) => stepBetween(seen[Math.max(0, seen.length - 7)], seen[seen.length - 2]) },
  { name: 'Ultraleap', reach: OBJECT, rule: thresholds(0.8, 0.7), estimate: delayedChord,
    gain: (speed) => 1 + 0.5 * smoothstep(speed / 3) },
  { name: 'UltimateXR', reach: 0.1, rule: buttonFlag, estimate: (seen) => meanOf(stepsOf(within(seen, 0.15))) },
  { name: 'Deck 2016', reach: HAND, rule: belowPeak, estimate: (seen) => meanOf(lastSteps(seen, 4), [-0.2, 0.1, 0.4, 0.7]) },
  { name: 'Newport 2016', reach: HAND, rule: thresholds(0.8, 0.8), estimate: movingAverage },
];

/** A peer's throw at a gain of 1. The object leaves from where it is when the release is noticed. */
export const methodOf =
  ({ reach, rule, estimate }: Peer): Method =>
  (trial) => {
    const { center = [0, 0, 0] } = trial;
    const seen = seenIn(trial);
    const last = rule(seen.map(({ value }) => value));
    if (last < 2) return undefined;
    const recent = seen.slice(Math.max(0, last - 32), last + 1);
    const measured = vec3.scale(createVec3(), center, Math.min(1, reach / vec3.length(center) || 0)) as Vec3;
    const [{ position, time }] = pointOf([seen[last]], center);
    return { ...estimate(pointOf(recent, measured)), position, detectedAt: time };
  };
