import type { Settings } from 'handfeel';
import * as v from 'valibot';
import { chanceOfSplit, type Estimate, hitRate, spread } from './statistics.js';

/** One side of a trial. */
export interface Contender {
  name: string;
  settings: Partial<Settings>;
}

const finite = v.pipe(v.number(), v.finite());
const contender = v.object({ name: v.pipe(v.string(), v.maxLength(40)), settings: v.unknown() });

/** A trial as a recording's notes keep it. `miss` is from the target's centre to the landing: x and z, in metres. */
export const TrialRecordSchema = v.object({
  contenders: v.tuple([contender, contender]),
  radius: finite,
  throws: v.pipe(
    v.array(v.object({ contender: v.picklist([0, 1]), time: finite, miss: v.tuple([finite, finite]) })),
    v.maxLength(1000),
  ),
});
export type TrialRecord = v.InferOutput<typeof TrialRecordSchema>;

export interface Trial {
  readonly record: TrialRecord;
  readonly length: number;
  /** The settings for the next throw, until there is none. */
  readonly next: Partial<Settings> | undefined;
  /** Counts a throw made under `next`. */
  add(time: number, miss: [number, number]): void;
}

export function createTrial(
  contenders: [Contender, Contender],
  { throwsEach, radius, random = Math.random }: { throwsEach: number; radius: number; random?(): number },
): Trial {
  const record: TrialRecord = { contenders, radius, throws: [] };
  const order: (0 | 1)[] = [];
  // Putting each at a random place shuffles evenly.
  for (let i = 0; i < 2 * throwsEach; i++) order.splice(Math.floor(random() * (i + 1)), 0, i < throwsEach ? 0 : 1);

  return {
    record,
    length: order.length,
    get next() {
      return contenders[order[record.throws.length]]?.settings;
    },
    add(time, miss) {
      const contender = order[record.throws.length];
      if (contender !== undefined) record.throws.push({ contender, time, miss });
    },
  };
}

const percent = (share: number): string => (100 * share).toFixed(0);
const centimetres = percent;
const interval = ({ low, high }: Estimate, show: (value: number) => string) => `(${show(low)} to ${show(high)})`;

/** Each side's hit rate and spread, and whether the hit rates can be told apart. */
export function describeTrial({ contenders, radius, throws }: TrialRecord): string {
  const [a, b] = contenders.map(({ name }, side) => {
    const misses = throws.filter(({ contender }) => contender === side).map(({ miss }) => miss);
    const hits = misses.filter((miss) => Math.hypot(...miss) <= radius).length;
    const rate = hitRate(hits, misses.length);
    const group = spread(misses);
    const lines = [
      `${'AB'[side]}: ${name}`,
      `Hits: ${hits} of ${misses.length}${misses.length > 0 ? `, ${percent(rate.value)} % ${interval(rate, percent)}` : ''}`,
      `Spread: ${group ? `${centimetres(group.value)} cm ${interval(group, centimetres)}` : 'too few throws'}`,
    ];
    return { hits, throws: misses.length, rate: rate.value, text: lines.join('\n') };
  });
  const verdict =
    chanceOfSplit(a, b) < 0.05
      ? `${a.rate > b.rate ? 'A' : 'B'} hit more often than chance explains.`
      : 'These throws cannot tell the hit rates apart.';
  return `${a.text}\n\n${b.text}\n\n${verdict} Brackets are 95 % intervals.`;
}
