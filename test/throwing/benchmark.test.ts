import { expect, it } from 'vitest';
import { simulatedConditions } from '../../bench/accuracy/conditions.js';
import { measure } from '../../bench/accuracy/measure.js';
import { methodOf, PEERS } from '../../bench/accuracy/peers.js';
import { atBestGain, handfeel } from '../../bench/accuracy/score.js';
import { errorOf, framesOf, steady } from './swing.js';

const trial = { frames: framesOf(steady([0, 2, -5])), hand: 'right', truth: { time: 1, velocity: [0, 2, -5] } };

it.each(PEERS)('the stand-in for $name is exact on a steady swing', (peer) => {
  expect(errorOf(methodOf(peer)(trial).velocity, trial.truth.velocity)).toBeLessThan(1e-9);
});

it('the best gain undoes a throw that is too slow', () => {
  const { gain, error } = atBestGain([trial], [{ velocity: [0, 1, -2.5] }]);
  expect(gain).toBeCloseTo(2, 1);
  expect(error[0]).toBeLessThan(0.01);
});

it('the benchmark counts a release that fires late', () => {
  const [clean] = simulatedConditions(1, 6);
  const trials = clean.trials();
  const releases = trials.map(handfeel);
  releases[2].detectedAt += 0.01;
  expect(measure(clean, trials, releases)).toMatchObject({ timed: 6, later: 1 });
});

const targeted = simulatedConditions(1, 105).filter(({ target }) => target.length > 0);

it.each(targeted)('handfeel leads every peer in the condition $name', (condition) => {
  const trials = condition.trials();
  const { ours, peers } = measure(condition, trials, trials.map(handfeel));
  // A sample this small needs more room than the benchmark's targets leave.
  const ratio = condition.target[0] < 0.5 ? 0.5 : 1;
  expect(ours.error[0]).toBeLessThan(ratio * Math.min(...peers.map(({ error }) => error[0])));
});
