import { Argument, program } from 'commander';
import { allConditions } from './accuracy/conditions.js';
import { runAccuracy } from './accuracy/run.js';
import { runChecks } from './accuracy/run-checks.js';
import { runSection, runTimedCost, runUntimedCost } from './cost/run.js';
import { runNetwork } from './network/run.js';
import { runServers } from './servers/run.js';

program
  .name('npm run bench --')
  .description('Measures how accurate throws are, and what the library costs, beside other toolkits.')
  .addArgument(
    new Argument('[part]', 'run one part alone').choices([
      'accuracy',
      'cost',
      'releases',
      'solid-hands',
      'idle',
      'network',
      'servers',
    ]),
  )
  .option('--recordings <folder>', 'also score real recordings (see docs/accuracy.md)')
  .option('--check <file...>', 'score only the throws in these recordings, such as those of the headset check')
  .option('--tuning', 'use the seeds that are kept for tuning, not those that are reported')
  .option('--write', 'rewrite the tables and charts in docs/')
  .parse();

const options = program.opts<{ recordings?: string; check?: string[]; tuning?: boolean; write?: boolean }>();
const [part] = program.args;
if (options.tuning && options.write) program.error('The docs report other seeds: leave out --tuning or --write.');
if (options.check) {
  await runChecks(options.check).catch((error: Error) => program.error(error.message));
  process.exit();
}
const [accuracy, cost] = ['accuracy', 'cost'].map((name) => !part || part === name);
// A wrong folder is refused before any process starts.
const conditions = accuracy && (await allConditions(options).catch((error: Error) => program.error(error.message)));
await Promise.all([conditions && runAccuracy(conditions, options), cost && runUntimedCost(options)]);
if (cost) await runTimedCost(options);
if (part === 'releases' || part === 'solid-hands' || part === 'idle') await runSection(part, options);
if (!part || part === 'network') await runNetwork(options);
// It needs Redis, so it runs only when it is named.
if (part === 'servers') await runServers(options);
