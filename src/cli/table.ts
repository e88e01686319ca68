import type { Findings, FoundRelease } from './find-releases.js';
import { printable } from './messages.js';

/** What a throw's range is worked out for. */
export interface Ground {
  gravity: number;
  floor: number;
}

// Slower than this, a direction is only tracking noise.
const STILL = 0.05;
const DOUBTFUL = 0.5;

/** Metres over the ground to where it falls on the floor, with no drag. NaN if it never gets above the floor. */
function rangeOf({ position, velocity: [x, y, z] }: FoundRelease, { gravity, floor }: Ground): number {
  const seconds = (y + Math.sqrt(y * y + 2 * gravity * (position[1] - floor))) / gravity;
  return seconds >= 0 ? seconds * Math.hypot(x, z) : Number.NaN;
}

const elevationOf = ({ velocity: [x, y, z] }: FoundRelease): number =>
  Math.hypot(x, y, z) < STILL ? Number.NaN : (Math.atan2(y, Math.hypot(x, z)) * 180) / Math.PI;

const fixed = (value: number, digits: number): string =>
  Number.isNaN(value) ? '-' : (Number(value.toFixed(digits)) + 0).toFixed(digits);

const COLUMNS: { title: string; isText?: boolean; cell(release: FoundRelease, ground: Ground): string }[] = [
  { title: 'time (s)', cell: ({ time }) => fixed(time, 3) },
  { title: 'hand', isText: true, cell: ({ hand }) => hand },
  { title: 'kind', isText: true, cell: ({ kind }) => kind },
  { title: 'speed (m/s)', cell: ({ velocity }) => fixed(Math.hypot(...velocity), 2) },
  { title: 'elevation (deg)', cell: (release) => fixed(elevationOf(release), 0) },
  { title: 'spin (rad/s)', cell: ({ angularVelocity }) => fixed(Math.hypot(...angularVelocity), 1) },
  { title: 'range (m)', cell: (release, ground) => fixed(rangeOf(release, ground), 2) },
  {
    title: '',
    isText: true,
    cell: ({ kind, confidence }) => (kind !== 'cancel' && confidence < DOUBTFUL ? 'doubtful tracking' : ''),
  },
];

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function whyNone({ frameCount, hasHands, endsClosed }: Findings): string {
  if (frameCount === 0) return 'It has no frames.';
  if (!hasHands) return 'No frame has a "left" or "right" hand with a usable pose.';
  return endsClosed ? 'A hand is still closed when it ends.' : 'No hand ever closed.';
}

/** One file's releases, under a line that sums them up. */
export function formatTable(file: string, findings: Findings, ground: Ground): string {
  const { releases } = findings;
  if (releases.length === 0) return `${printable(file)}: no releases. ${whyNone(findings)}\n`;
  const throws = releases.filter(({ kind }) => kind === 'throw').length;
  const rows = [
    COLUMNS.map(({ title }) => title),
    ...releases.map((release) => COLUMNS.map(({ cell }) => cell(release, ground))),
  ];
  const widths = COLUMNS.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const lines = rows.map((row) =>
    row
      .map((text, i) => (COLUMNS[i].isText ? text.padEnd(widths[i]) : text.padStart(widths[i])))
      .join('  ')
      .trimEnd(),
  );
  return `${printable(file)}: ${count(releases.length, 'release')}, ${count(throws, 'throw')}\n${lines.join('\n')}\n`;
}
