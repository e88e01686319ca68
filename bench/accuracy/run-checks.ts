import { printable } from '../../src/cli/messages.js';
import { report } from '../report.js';
import { checkCondition } from './checks.js';
import { measure } from './measure.js';
import { handfeel } from './score.js';
import { bestGainTable, shippedTable } from './tables.js';

/** Prints how accurate each method is on the throws in each of these recordings. */
export async function runChecks(paths: string[]): Promise<void> {
  const conditions = await Promise.all(paths.map(checkCondition));
  const results = conditions.map((condition) => {
    const trials = condition.trials();
    const name = `${printable(condition.name)}, ${trials.length} throws`;
    return measure({ ...condition, name }, trials, trials.map(handfeel));
  });
  console.log('Errors are the median / 95th percentile against a hindsight reference, in percent.');
  report('peers as shipped', shippedTable(results));
  report('peers at best gain', bestGainTable(results));
}
