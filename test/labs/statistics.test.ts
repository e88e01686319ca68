import fc from 'fast-check';
import { MathUtils } from 'three';
import { describe, expect, it } from 'vitest';
import { chanceOfSplit, hitRate, spread } from '../../playground/src/labs/trial/statistics.js';

function seeded(seed: number) {
  MathUtils.seededRandom(seed);
  const uniform = () => MathUtils.seededRandom();
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

const shareOf = (runs: number, holds: () => boolean) =>
  Array.from({ length: runs }, holds).filter(Boolean).length / runs;

describe('a hit rate', () => {
  it.each([
    [8, 10, 0.4902, 0.9433],
    [0, 10, 0, 0.2775],
    [10, 10, 0.7225, 1],
    [50, 100, 0.4038, 0.5962],
  ])('of %i in %i has the Wilson interval', (hits, throws, low, high) => {
    const rate = hitRate(hits, throws);
    expect(rate.value).toBe(hits / throws);
    expect(rate.low).toBeCloseTo(low, 3);
    expect(rate.high).toBeCloseTo(high, 3);
  });

  it('lies in its interval, which narrows with more throws', () => {
    fc.assert(
      fc.property(fc.nat(50), fc.integer({ min: 1, max: 50 }), (hits, misses) => {
        const [few, many] = [1, 4].map((times) => hitRate(times * hits, times * (hits + misses)));
        expect(few.low).toBeLessThanOrEqual(few.value + 1e-12);
        expect(few.high).toBeGreaterThan(few.value);
        expect(many.high - many.low).toBeLessThan(few.high - few.low);
      }),
      { seed: 1 },
    );
  });

  it('could be anything before the first throw', () => {
    expect(hitRate(0, 0)).toMatchObject({ low: 0, high: 1 });
  });

  it.each([
    [2, 0, 2, 1 / 3],
    [3, 1, 4, 34 / 70],
    [9, 3, 10, 0.01977],
    [5, 5, 10, 1],
  ])('of %i against %i in %i each has the exact chance of so uneven a split', (a, b, throws, chance) => {
    expect(chanceOfSplit({ hits: a, throws }, { hits: b, throws })).toBeCloseTo(chance, 4);
  });

  it.each([3, 10, 30])('is told from an equal one in under one trial in twenty, with %i throws each', (throws) => {
    const { uniform } = seeded(1);
    const play = () => ({ hits: Math.round(throws * shareOf(throws, () => uniform() < 0.6)), throws });
    expect(shareOf(2000, () => chanceOfSplit(play(), play()) < 0.05)).toBeLessThan(0.05);
  });
});

describe('a spread', () => {
  it('is measured from the centre of the group, wherever that is', () => {
    const square = [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ];
    expect(spread(square)?.value).toBeCloseTo(Math.sqrt(8 / 3));
    expect(spread(square.map(([x, z]) => [x + 7, z - 3]))?.value).toBeCloseTo(Math.sqrt(8 / 3));
  });

  it('needs three throws, and is zero for identical ones', () => {
    expect(
      spread([
        [0, 0],
        [1, 1],
      ]),
    ).toBeUndefined();
    expect(
      spread([
        [1, 2],
        [1, 2],
        [1, 2],
      ]),
    ).toEqual({ value: 0, low: 0, high: 0 });
  });

  it.each([
    [3, 0.3, 0.3],
    [10, 0.3, 0.3],
    [10, 0.1, 0.6],
    [30, 0.1, 0.6],
  ])('of %i throws, scattered %f by %f m, has an interval that holds the truth 95 times in 100', (count, x, z) => {
    const { normal } = seeded(count);
    const covered = shareOf(2000, () => {
      const found = spread(Array.from({ length: count }, () => [x * normal(), z * normal()]));
      return found !== undefined && found.low <= Math.hypot(x, z) && Math.hypot(x, z) <= found.high;
    });
    expect(covered).toBeGreaterThan(0.93);
    expect(covered).toBeLessThan(count < 10 ? 0.995 : 0.975);
  });
});
