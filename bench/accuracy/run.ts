import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { measureApart } from '../apart.js';
import { report } from '../report.js';
import { errorChart, landingChart } from './charts.js';
import { type ConditionOptions, firstSeed } from './conditions.js';
import type { Scored } from './score-share.js';
import { repeatSwing } from './spread.js';
import * as tables from './tables.js';
import type { Condition } from './trial.js';

const CHARTED = ['typical', 'rough', 'pitch', 'real swings'];
const MOST_PROCESSES = 6;

async function scoreAll(conditions: Condition[], options: ConditionOptions): Promise<Scored[]> {
  const names = conditions.map(({ name }) => name);
  const count = Math.min(availableParallelism(), MOST_PROCESSES);
  console.error(`Throwing in ${names.length} conditions. This takes a minute or two.`);
  const shares = Array.from({ length: count }, (_, share) =>
    measureApart<Scored>(
      new URL('score-share.ts', import.meta.url),
      [JSON.stringify(options), ...names.filter((_, i) => i % count === share)],
      // With the usual small nursery, a quarter of the time goes on collecting garbage.
      ['--max-semi-space-size=128'],
    ),
  );
  return (await Promise.all(shares)).flat().sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

/** Prints how accurate each method is. `write` also puts the headline table and the charts in the manual. */
export async function runAccuracy(
  conditions: Condition[],
  { write, ...options }: ConditionOptions & { write?: boolean },
): Promise<void> {
  if (!options.recordings) console.error('Simulated throws only: add --recordings FOLDER to score real ones too.');
  const results = await scoreAll(conditions, options);
  const ablations = new Map(results.flatMap(({ name, ablation }) => (ablation ? [[name, ablation]] : [])));
  const typical = results.find(({ name }) => name === 'typical') as Scored;
  const repeated = repeatSwing(firstSeed(options), typical);

  console.log('\nErrors are the median / 95th percentile of |estimate - truth| / |truth|, in percent.');
  report('peers as shipped', tables.shippedTable(results));
  report('peers at best gain', tables.bestGainTable(results));
  report('landing', tables.landingTable(typical, repeated));
  report('landing by condition', tables.landingByCondition(results));
  report('ablation', tables.ablationTable(ablations));
  report('targets', tables.targetsTable(results), write ? 'docs/accuracy.md' : undefined);
  if (write) {
    writeFileSync('docs/images/error-by-method.svg', errorChart(results.filter(({ name }) => CHARTED.includes(name))));
    writeFileSync('docs/images/landings.svg', landingChart(repeated.scatters));
  }
  if (results.some(({ later }) => later)) throw new Error('A release fired later than the 20 %-below-peak rule.');
}
