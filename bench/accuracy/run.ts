import { writeFileSync } from 'node:fs';
import { report } from '../report.js';
import { ABLATED, ablate } from './ablation.js';
import { errorChart, landingChart } from './charts.js';
import { SEEDS, simulatedConditions } from './conditions.js';
import { measure, type Result } from './measure.js';
import { realConditions } from './real.js';
import { handfeel } from './score.js';
import { repeatSwing } from './spread.js';
import * as tables from './tables.js';

const THROWS = 540;
const CHARTED = ['typical', 'rough', 'mistimed', 'real swings'];

/** Prints how accurate each method is. `write` also puts the tables and charts in the manual. */
export async function runAccuracy(options: { recordings?: string; tuning?: boolean; write?: boolean }): Promise<void> {
  const { recordings, tuning = false, write } = options;
  const seed = tuning ? SEEDS.tuning : SEEDS.reporting;
  const real = recordings ? await realConditions(recordings, tuning) : [];
  if (!recordings) console.error('Simulated throws only: add --recordings FOLDER to score real ones too.');

  const ablations = new Map<string, ReturnType<typeof ablate>>();
  const results = [...simulatedConditions(seed, THROWS), ...real].map((condition) => {
    console.error(`Throwing: ${condition.name}`);
    const trials = condition.trials();
    const releases = trials.map(handfeel);
    if (ABLATED.includes(condition.name)) ablations.set(condition.name, ablate(trials, releases));
    return measure(condition, trials, releases);
  });
  const typical = results.find(({ name }) => name === 'typical') as Result;
  const repeated = repeatSwing(seed, typical);

  console.log('\nErrors are the median / 95th percentile of |estimate - truth| / |truth|, in percent.');
  const page = write ? 'docs/accuracy.md' : undefined;
  report('peers as shipped', tables.shippedTable(results), page);
  report('peers at best gain', tables.bestGainTable(results), page);
  report('landing', tables.landingTable(typical, repeated), page);
  report('landing by condition', tables.landingByCondition(results), page);
  report('ablation', tables.ablationTable(ablations), page);
  report('targets', tables.targetsTable(results), page);
  if (write) {
    writeFileSync('docs/images/error-by-method.svg', errorChart(results.filter(({ name }) => CHARTED.includes(name))));
    writeFileSync('docs/images/landings.svg', landingChart(repeated.scatters));
  }
  if (results.some(({ later }) => later)) throw new Error('A release fired later than the 20 %-below-peak rule.');
}
