import { cpus } from 'node:os';
import { setup as buildPackage } from '../../test/support/build.js';
import { measureApart } from '../apart.js';
import { report, table } from '../report.js';
import { measureBundles } from './bundles.js';
import type { CatchRow } from './catching.js';
import type { contenders } from './contenders.js';
import type { DetailedPropsRow } from './detailed-props.js';
import type { EnduranceRow } from './endurance.js';
import type { FrameCost } from './frame-cost.js';
import type { IdleRow } from './idle-mechanisms.js';
import type { PosingCost } from './posing.js';
import { measureReleases } from './release-cost.js';
import type { SolidHandCost } from './solid-hands.js';
import type { StreamingRow } from './streaming.js';
import type { WorstFrameRow } from './worst-frames.js';

const COUNTS = [10, 100, 1000, 10_000];
const LIBRARIES: Record<keyof typeof contenders, string> = {
  core: '`handfeel`',
  three: '`handfeel/three`',
  pmndrs: '@pmndrs/handle',
  rapier: "`handfeel` with Rapier's step",
};

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const fine = (value: number): string => (value < 100 ? value.toFixed(1) : whole(value));
const percent = (share: number): string => `${whole(100 * share)} %`;
const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

async function frames(): Promise<string> {
  const names = Object.keys(LIBRARIES) as (keyof typeof LIBRARIES)[];
  const costs: Record<string, FrameCost[]> = {};
  for (const name of names) {
    costs[name] = await measureApart(new URL('frame-cost.ts', import.meta.url), [name, ...COUNTS.map(String)]);
  }
  const head = COUNTS.map((count) => `${whole(count)} objects`);
  const lead = (name: 'core' | 'three'): string[] => [
    `@pmndrs/handle ÷ ${LIBRARIES[name]}`,
    ...COUNTS.map((_, i) => `${fine(costs.pmndrs[i].microseconds / costs[name][i].microseconds)} ×`),
  ];
  const times = names.map((name) => [LIBRARIES[name], ...costs[name].map((cost) => fine(cost.microseconds))]);
  const garbage = names.map((name) => [LIBRARIES[name], ...costs[name].map((cost) => whole(cost.bytes))]);
  return [
    `Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model.trim()}.`,
    table(['µs a frame', ...head], [...times, lead('core'), lead('three')]),
    table(['Bytes of garbage a frame', ...head], garbage),
  ].join('\n\n');
}

async function worstFrames(): Promise<string> {
  const milliseconds = (value: number): string => value.toFixed(value < 10 ? 2 : 0);
  const rows: WorstFrameRow[] = [];
  for (const engine of ['rapier', 'oldRapier', 'havok']) {
    rows.push(...(await measureApart<WorstFrameRow>(new URL('worst-frames.ts', import.meta.url), [engine])));
  }
  return table(
    [
      'Scene',
      'Engine',
      'Median frame, ms',
      'Worst frame, ms',
      'Worst bare step, ms',
      'Ratio',
      'Target',
      'Ten times the scene, ms',
      'Ratio',
    ],
    rows
      .sort((a, b) => a.order - b.order)
      .map(({ scene, engine, target, usual, tenfold }) => [
        scene,
        engine,
        ...[usual.median, usual.worst, usual.bare].map(milliseconds),
        `${fine(usual.worst / usual.bare)} ×`,
        target ? `${target} ×` : '',
        tenfold ? milliseconds(tenfold.worst) : '',
        tenfold ? `${fine(tenfold.worst / tenfold.bare)} ×` : '',
      ]),
  );
}

const sections: Record<string, () => Promise<string>> = {
  frames,
  idle: async () =>
    table(
      ['µs a frame', '1,000 balls', '1,000 hinges and sliders', 'Ratio'],
      (await measureApart<IdleRow>(new URL('idle-mechanisms.ts', import.meta.url))).map((row) => [
        row.setting,
        ...[row.balls, row.mechanisms].map(fine),
        `${(row.mechanisms / row.balls).toFixed(2)} ×`,
      ]),
    ),
  releases: measureReleases,
  worst: worstFrames,
  posing: async () =>
    table(
      ['One hand', 'µs a frame', 'Bytes of garbage'],
      (await measureApart<PosingCost>(new URL('posing.ts', import.meta.url))).map((row) => [
        row.name,
        fine(row.microseconds),
        whole(row.bytes),
      ]),
    ),
  'solid-hands': async () =>
    table(
      [
        'µs a frame',
        'Engine',
        'Setting off',
        'Solid',
        'Holding a box',
        'Solid ÷ holding',
        'Garbage, kB',
        'Holding, kB',
      ],
      (await measureApart<SolidHandCost>(new URL('solid-hands.ts', import.meta.url))).map((row) => [
        row.place,
        row.engine,
        ...[row.soft, row.solid, row.holding].map(whole),
        `${fine(row.solid / row.holding)} ×`,
        ...[row.solidBytes, row.holdingBytes].map((bytes) => whole(bytes / 1000)),
      ]),
    ),
  'detailed-props': async () =>
    table(
      ['Milliseconds', 'Each `addProp`', 'Worst frame', 'Ordinary frame', "Rapier's worst step", 'Frames to settle'],
      (await measureApart<DetailedPropsRow>(new URL('detailed-props.ts', import.meta.url))).map((row) => [
        row.scene,
        ...[row.add, row.worstFrame, row.ordinaryFrame, row.step].map((value) => value.toFixed(2)),
        row.settling ?? '',
      ]),
    ),
  bundles: async () =>
    table(
      ['Bundle', 'kB, gzipped', 'Target', 'Limit'],
      (await buildPackage().then(measureBundles)).map(({ name, bytes, target, limit }) => [
        name,
        (bytes / 1000).toFixed(2),
        target ? target / 1000 : '',
        limit ? limit / 1000 : '',
      ]),
    ),
  catching: async () =>
    table(
      ['Catcher', 'Timing error', 'Aim error', 'Tosses', 'Caught unassisted', 'Caught by default'],
      (await measureApart<CatchRow>(new URL('catching.ts', import.meta.url))).map((row) => [
        row.catcher,
        `${whole(1000 * row.timingError)} ms`,
        `${whole(100 * row.aimError)} cm`,
        row.tosses,
        percent(row.unassisted),
        percent(row.assisted),
      ]),
    ),
  endurance: async () =>
    table(
      ['Minutes played', 'Throws', 'Catches', 'Bodies', 'Heap, MB', 'Outside the heap, MB'],
      (await measureApart<EnduranceRow>(new URL('endurance.ts', import.meta.url))).map((row) => [
        ...[row.minutes, row.throws, row.catches, row.bodies].map(whole),
        ...[row.heapBytes, row.externalBytes].map(megabytes),
      ]),
    ),
  streaming: async () =>
    table(
      ['Minutes recorded', 'File, MB', 'Seconds to read', 'Heap, MB', 'Outside the heap, MB'],
      (await measureApart<StreamingRow>(new URL('streaming.ts', import.meta.url))).map((row) => [
        row.minutes,
        ...[row.megabytes, row.seconds].map(fine),
        ...[row.heapBytes, row.externalBytes].map(megabytes),
      ]),
    ),
};

interface CostOptions {
  /** Also put the tables in the manual. */
  write?: boolean;
}

export async function runSection(name: string, { write }: CostOptions): Promise<void> {
  report(name, await sections[name](), write ? 'docs/performance.md' : undefined);
}

/** Prints the sizes, rates and memory that other work on the machine cannot change. It builds the package. */
export async function runUntimedCost(options: CostOptions): Promise<void> {
  await Promise.all(['bundles', 'catching', 'endurance'].map((name) => runSection(name, options)));
}

/** Prints the times, one measurement at a time. Nothing else should be running. */
export async function runTimedCost(options: CostOptions): Promise<void> {
  for (const name of ['posing', 'solid-hands', 'detailed-props', 'streaming', 'releases', 'frames', 'idle', 'worst'])
    await runSection(name, options);
}
