import { describe, expect, it } from 'vitest';
import { framesOf, releaseOf, speedOf, steady } from './swing.js';

const thrown = (speed, options) => speedOf(releaseOf(framesOf(steady([0, 0, -speed]), { from: -0.1 }), options));

describe('boost', () => {
  it('leaves a gentle drop alone and multiplies a throw', () => {
    expect(thrown(0.2, { boost: 1.5 })).toBeCloseTo(0.2, 6);
    expect(thrown(6, { boost: 1.5 })).toBeCloseTo(9, 6);
  });

  it.each([0.5, 1.5, 3])('of %d rises with the swing, and without a step', (boost) => {
    const speeds = Array.from({ length: 120 }, (_, i) => thrown(0.05 * i, { boost }));
    const rises = speeds.slice(1).map((speed, i) => speed - speeds[i]);
    expect(Math.min(...rises)).toBeGreaterThan(0);
    expect(Math.max(...rises)).toBeLessThan(0.05 * 2 * Math.max(1, boost));
  });
});

describe('weight', () => {
  const speeds = (weight) => [0.2, 5, 50].map((mass) => thrown(6, { weight, object: { mass } }));

  it('slows heavier things more', () => {
    const [ball, kettle, anvil] = speeds(1);
    expect(ball).toBeGreaterThan(5.5);
    expect(kettle).toBeLessThan(0.7 * ball);
    expect(anvil).toBeLessThan(0.5 * kettle);
  });

  it('is off by default', () => {
    expect(speeds(undefined)).toEqual(Array(3).fill(expect.closeTo(6, 6)));
  });
});

it('a release slower than dropSpeed is a drop', () => {
  const kindAt = (speed, settings = {}) => releaseOf(framesOf(steady([speed, 0, 0])), settings).kind;
  expect([kindAt(0.9), kindAt(1.1), kindAt(1.1, { dropSpeed: 2 })]).toEqual(['drop', 'throw', 'drop']);
});
