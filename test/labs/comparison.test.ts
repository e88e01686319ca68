import { describe, expect, it } from 'vitest';
import { createScatter, type Experiment, medianMiss, SWINGS } from '../../playground/src/labs/comparison/scatter.js';
import { presets } from '../../playground/src/labs/settings/presets.js';

function run(experiment: Experiment) {
  const scatter = createScatter(experiment);
  while (scatter.takes < 20) scatter.addTake();
  return scatter;
}

describe('the comparison of methods', () => {
  it.each(Object.keys(SWINGS) as Experiment['swing'][])('tells the presets apart on the %s swing', (swing) => {
    const scatter = run({ swing, noise: 0.001, methods: presets });
    expect(medianMiss(scatter, 'handfeel')).toBeLessThan(medianMiss(scatter, 'Naive') / 2);
  });

  it('gives every method the same frames, and each take other ones', () => {
    const { landings } = run({ swing: 'overhand', noise: 0.001, methods: { one: presets.Deck, other: presets.Deck } });
    expect(landings.one).toEqual(landings.other);
    expect(new Set(landings.one.map(({ z }) => z)).size).toBe(20);
  });
});
