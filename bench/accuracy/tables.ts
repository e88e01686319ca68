import { table } from '../report.js';
import type { Result, Score } from './measure.js';
import type { Summary } from './score.js';
import type { Scatter } from './spread.js';

const COLUMNS = 5;

const percent = (share: number): string => (100 * share).toFixed(share < 0.1 ? 1 : 0);
const both = (summary: Summary): string => summary.map(percent).join(' / ');
const centimetres = (metres: number): string => (100 * metres).toFixed(0);
const scoresOf = ({ ours, peers }: Result): Score[] => [ours, ...peers];
const bestAt = (peers: Score[], which: number): Score => peers.toSorted((a, b) => a.error[which] - b.error[which])[0];

export function targetsTable(results: Result[]): string {
  const rows = results.map(({ name, count, target, ours, peers }) => {
    const best = [0, 1].map((which) => bestAt(peers, which).error[which]) as Summary;
    const verdicts = best.map((error, which) => {
      const [ratio, limit] = [ours.error[which] / error, target[which]];
      if (!limit) return ratio.toFixed(2);
      return `${ratio.toFixed(2)}, ${ratio <= limit ? 'met' : '**missed**'} (${limit.toFixed(2)})`;
    });
    return [name, count, both(ours.error), both(best), bestAt(peers, 0).name, ...verdicts];
  });
  const [timed, later] = (['timed', 'later'] as const).map((key) =>
    results.reduce((sum, result) => sum + result[key], 0),
  );
  const head = [
    'Condition',
    'Throws',
    'handfeel',
    'Best peer',
    'Best median by',
    'Median ratio (target)',
    '95th ratio (target)',
  ];
  return `${table(head, rows)}\n\nOf ${timed} releases by a button, ${later} fired later than the 20 %-below-peak rule.`;
}

/** A row for each method, in as many tables as it takes to keep them narrow. */
function byMethod(results: Result[], cell: (score: Score) => string): string {
  const groups = Array.from({ length: Math.ceil(results.length / COLUMNS) }, (_, i) =>
    results.slice(i * COLUMNS, (i + 1) * COLUMNS),
  );
  return groups
    .map((group) =>
      table(
        ['Method', ...group.map(({ name }) => name)],
        scoresOf(group[0]).map(({ name }, i) => [name, ...group.map((result) => cell(scoresOf(result)[i]))]),
      ),
    )
    .join('\n\n');
}

export const shippedTable = (results: Result[]): string => byMethod(results, ({ shipped }) => both(shipped));

export const bestGainTable = (results: Result[]): string =>
  byMethod(results, ({ name, error, gain }) => `${both(error)}${name === 'handfeel' ? '' : ` ×${gain.toFixed(2)}`}`);

export function landingTable(typical: Result, { range, scatters }: { range: number; scatters: Scatter[] }): string {
  return table(
    ['Method', 'Landing miss, cm', 'Spin error, %', `Spread of one ${range.toFixed(1)} m throw, cm`],
    scoresOf(typical).map(({ name, miss = 0, spin = 0 }, i) => [
      name,
      centimetres(miss),
      percent(spin),
      centimetres(scatters[i].spread),
    ]),
  );
}

/** The lowest of the peers is taken for each figure by itself. */
export function landingByCondition(results: Result[]): string {
  const least = (peers: Score[], key: 'miss' | 'spin'): number =>
    Math.min(...peers.map((peer) => peer[key] ?? Infinity));
  return table(
    ['Condition', 'Landing miss, cm', "Best peer's", 'Spin error, %', "Best peer's"],
    results.flatMap(({ name, ours: { miss, spin = 0 }, peers }) =>
      miss === undefined
        ? []
        : [[name, centimetres(miss), centimetres(least(peers, 'miss')), percent(spin), percent(least(peers, 'spin'))]],
    ),
  );
}

/** `columns` holds each condition's variants. */
export function ablationTable(columns: Map<string, [string, Summary][]>): string {
  const lists = [...columns.values()];
  return table(
    ['Step', ...columns.keys()],
    lists[0].map(([name], i) => [name, ...lists.map((list) => both(list[i][1]))]),
  );
}
