// Scores the conditions named in the arguments and prints them as JSON, so that each core can take a share.
import { ABLATED, ablate } from './ablation.js';
import { allConditions, THROWS } from './conditions.js';
import { measure, type Result } from './measure.js';
import { handfeel } from './score.js';

export interface Scored extends Result {
  ablation?: ReturnType<typeof ablate>;
}

const [options, ...names] = process.argv.slice(2);
const conditions = (await allConditions(JSON.parse(options))).filter(({ name }) => names.includes(name));
const results = conditions.map((condition): Scored => {
  const trials = condition.trials();
  const releases = trials.map(handfeel);
  const ablation = ABLATED.includes(condition.name)
    ? ablate(trials.slice(0, THROWS), releases.slice(0, THROWS))
    : undefined;
  return { ...measure(condition, trials, releases), ablation };
});
console.log(JSON.stringify(results));
