import fc from 'fast-check';
import { MathUtils } from 'three';
import { describe, expect, it } from 'vitest';
import { type Contender, createTrial, describeTrial } from '../../playground/src/labs/trial/trial.js';

const contenders: [Contender, Contender] = [
  { name: 'gentle', settings: { boost: 1 } },
  { name: 'strong', settings: { boost: 2 } },
];

/** Plays a whole trial. `missOf` gets the boost in force and the number of the throw. */
function play(
  throwsEach: number,
  seed: number | undefined,
  missOf = (_boost?: number, _index?: number): [number, number] => [0, 0],
) {
  if (seed !== undefined) MathUtils.seededRandom(seed);
  const trial = createTrial(contenders, { throwsEach, radius: 0.5, random: () => MathUtils.seededRandom() });
  const boosts: (number | undefined)[] = [];
  while (trial.next) {
    boosts.push(trial.next.boost);
    trial.add(boosts.length, missOf(trial.next.boost, boosts.length));
  }
  return { trial, boosts };
}

describe('a trial', () => {
  it('gives each side its throws, and credits each throw to the settings in force', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 50 }), fc.nat(), (throwsEach, seed) => {
        const { trial, boosts } = play(throwsEach, seed);
        expect(boosts.toSorted()).toEqual([...Array(throwsEach).fill(1), ...Array(throwsEach).fill(2)]);
        expect(trial.record.throws.map(({ contender }) => contenders[contender].settings.boost)).toEqual(boosts);
      }),
      { seed: 1 },
    );
  });

  it('makes every order equally likely', () => {
    const counts = new Map<string, number>();
    for (let run = 0; run < 6000; run++) {
      const order = play(2, run === 0 ? 1 : undefined).boosts.join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it('keeps the order still to come out of its record, and counts nothing after the end', () => {
    expect(createTrial(contenders, { throwsEach: 5, radius: 1 }).record).toEqual({ contenders, radius: 1, throws: [] });
    const { trial } = play(2, 1);
    trial.add(9, [0, 0]);
    expect(trial.record.throws).toHaveLength(4);
  });

  it('names the side that clearly hit more often', () => {
    const { trial } = play(10, 1, (boost, index = 0) => [0.01 * index, boost === 1 ? 0.1 : 2]);
    const [a, b, verdict] = describeTrial(trial.record).split('\n\n');
    expect(a).toMatch(/^A: gentle\nHits: 10 of 10, 100 % \(72 to 100\)\nSpread: \d+ cm \(\d+ to \d+\)$/);
    expect(b).toContain('B: strong\nHits: 0 of 10, 0 % (0 to 28)');
    expect(verdict).toContain('A hit more often');
  });

  it('names no winner on too little evidence', () => {
    const { trial } = play(2, 1, (boost) => [0, boost === 1 ? 0 : 2]);
    expect(describeTrial(trial.record)).toMatch(/too few throws.*cannot tell the hit rates apart/s);
  });
});
