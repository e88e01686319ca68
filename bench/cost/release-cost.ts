import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import type { InputFrame } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { median } from '../../src/math/statistics.js';
import { TYPICAL } from '../accuracy/conditions.js';
import { measureApart } from '../apart.js';
import { table } from '../report.js';
import type { FrameTimes } from './release-frames.js';

/** The commit whose release this one is compared with. */
const BASELINE = 'd212a79';
const STYLES = ['overhand', 'underhand', 'sidearm', 'dart', 'push', 'flick'] as const;
const THROWS = 60;
/** A little more than one simulated throw takes. */
const THROW_SECONDS = 1.86;
const PROCESSES = 5;
const WAYS = ['tracker', 'interaction'];

function simulateThrows(): InputFrame[][] {
  return Array.from({ length: THROWS }, (_, i) =>
    simulateThrow({ ...TYPICAL, seed: i + 1, style: STYLES[i % STYLES.length] }).frames.map((frame) => ({
      ...frame,
      time: frame.time + i * THROW_SECONDS,
    })),
  );
}

/** Bundles the core under `root`, as an app would, and returns the file. */
async function bundle(root: string, outfile: string): Promise<string> {
  const entryPoints = [join(root, 'src/index.ts')];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', nodePaths: [resolve('node_modules')] });
  return outfile;
}

/** Puts the baseline's source in `folder`. Returns false where git or its history is missing. */
function extractBaseline(folder: string): boolean {
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'baseline.tar'), BASELINE, 'src'], { stdio: 'ignore' });
  } catch {
    return false;
  }
  execFileSync('tar', ['-xf', 'baseline.tar'], { cwd: folder });
  return true;
}

/** Every process plays the same frames, so a frame's least time among them leaves out the machine's other work. */
function summarise(runs: FrameTimes[]) {
  const least = (key: 'before' | 'releases'): number[] =>
    runs[0][key].map((_, i) => Math.min(...runs.map((run) => run[key][i])));
  const [first, ...rest] = least('releases');
  return {
    creation: Math.min(...runs.map(({ creation }) => creation)),
    before: Math.max(...least('before')),
    first,
    later: median(rest),
    worst: Math.max(...rest),
  };
}

/** A table of what the frame of a release costs in a fresh process, now and at the baseline. */
export async function measureReleases(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'handfeel-bench-'));
  try {
    const throws = join(folder, 'throws.json');
    writeFileSync(throws, JSON.stringify(simulateThrows()));
    const libraries = [await bundle('.', join(folder, 'now.mjs'))];
    if (extractBaseline(folder)) libraries.push(await bundle(folder, join(folder, 'baseline.mjs')));

    const rows: string[][] = [];
    const verdicts: string[] = [];
    for (const way of WAYS) {
      const runs: FrameTimes[][] = libraries.map(() => []);
      for (let round = 0; round < PROCESSES; round++) {
        for (const [i, library] of libraries.entries()) {
          const script = new URL('release-frames.ts', import.meta.url);
          runs[i].push(...(await measureApart<FrameTimes>(script, [library, way, throws], ['--expose-gc'])));
        }
      }
      const costs = runs.map(summarise);
      const [now, baseline] = costs;
      costs.forEach((cost, i) => {
        rows.push([i ? `${way} at ${BASELINE}` : way, ...Object.values(cost).map((time) => time.toFixed(2))]);
      });
      const cheaper = baseline && `${(baseline.later / now.later).toFixed(1)} times cheaper than at ${BASELINE}`;
      verdicts.push(
        `Through the ${way}, the first release costs ${(now.first / now.later).toFixed(1)} later ones (target: at most 10).`,
        cheaper ? `A later one is ${cheaper} (target: 5).` : '',
      );
    }
    if (libraries.length < 2) verdicts.push(`The comparison is skipped, since git has no commit ${BASELINE} here.`);
    const head = ['ms', 'Creation', 'Worst frame before', 'First release', 'Later releases', 'Worst later release'];
    return `${table(head, rows)}\n\n${verdicts.filter(Boolean).join(' ')}`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
