import { measureApart } from '../apart.js';
import { report, table } from '../report.js';
import type { Figures } from './measure.js';

const DELAYS = [0, 0.04, 0.08, 0.15];
const THROWS = 100;
const STACKS = 3;
const SEEDS = { reported: 1, tuning: 7 };

const HEAD = [
  'Delay each way',
  'Method',
  'Caught',
  'Jump: median, largest',
  'Own catch: median, largest',
  'Landing: largest',
  'Overshoot: median',
  'Disagreement at rest',
  'Upload',
];

function centimetres(metres: number[], share: number): string {
  const sorted = metres.toSorted((a, b) => a - b);
  return sorted.length ? `${(100 * sorted[Math.round(share * (sorted.length - 1))]).toFixed(1)} cm` : '';
}

/** Plays catch and knocks stacks over, through a simulated link, beside plain pose syncing. */
export async function runNetwork({ tuning, write }: { tuning?: boolean; write?: boolean }): Promise<void> {
  async function measure(method: string, delay: number): Promise<string[]> {
    const args = [method, delay, THROWS, STACKS, tuning ? SEEDS.tuning : SEEDS.reported].map(String);
    const [figures] = await measureApart<Figures>(new URL('measure.ts', import.meta.url), args);
    const { caught, jumps, catchJumps, landingJumps, overshoots, disagreements, bytesPerSecond } = figures;
    const local = method === 'local';
    return [
      local ? 'None' : `${1000 * delay} ms`,
      local ? 'one world' : method,
      `${Math.round((100 * caught) / THROWS)}%`,
      ...[jumps, catchJumps].map((all) => `${centimetres(all, 0.5)}, ${centimetres(all, 1)}`),
      centimetres(landingJumps, 1),
      centimetres(overshoots, 0.5),
      centimetres(disagreements, 1),
      local ? '' : `${(bytesPerSecond / 1000).toFixed(1)} kB/s`,
    ];
  }

  const rows = [await measure('local', 0)];
  for (const delay of DELAYS)
    rows.push(...(await Promise.all([measure('handfeel', delay), measure('pose sync', delay)])));
  report('network', table(HEAD, rows), write ? 'docs/network.md' : undefined);
}
