import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { stringifySettings, type ThrowSettings } from 'handfeel';
import { createRecorder } from 'handfeel/recording';
import { afterAll, describe, expect, test } from 'vitest';
import { HEADER, record, releasesIn, twoThrows } from '../recording/session.js';
import { finish, type Listed, start } from './command.js';

const folder = mkdtempSync(join(tmpdir(), 'handfeel-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, contents: string | Buffer): string {
  writeFileSync(join(folder, name), contents);
  return name;
}

const frames = twoThrows();
const take = save('take.jsonl', record(frames));
const throws = (...args: string[]) => finish(start(['throws', ...args], folder));
const listed = async (...args: string[]): Promise<Listed[]> => JSON.parse((await throws(...args, '--json')).stdout);
/** What the library itself finds in the session, as JSON carries it. */
const expected = (file: string, settings?: Partial<ThrowSettings>): Listed[] =>
  JSON.parse(JSON.stringify(releasesIn(frames, settings).map((release) => ({ ...release, file, trace: undefined }))));

describe('output', () => {
  test('the table gives time, hand, kind, speed, elevation, spin and range', async () => {
    const { stdout, stderr, code } = await throws(take, '--gravity', '5', '--floor', '-1');
    const [summary, titles, first] = stdout.split('\n');
    expect([summary, stderr, code]).toEqual(['take.jsonl: 2 releases, 2 throws', '', 0]);
    expect(titles).toMatch(/time.*hand.*kind.*speed.*elevation.*spin.*range/);

    const [{ time, position, velocity, angularVelocity }] = releasesIn(frames);
    let flight = 0;
    while (position[1] + velocity[1] * flight - 2.5 * flight ** 2 > -1) flight += 1e-4;
    const near = (value: number, digits: number) => expect.closeTo(value, digits);
    expect(
      first
        .trim()
        .split(/ +/)
        .map((cell) => (/\d/.test(cell) ? Number(cell) : cell)),
    ).toEqual([
      near(time, 3),
      'right',
      'throw',
      near(Math.hypot(...velocity), 2),
      near((Math.asin(velocity[1] / Math.hypot(...velocity)) * 180) / Math.PI, 0),
      near(Math.hypot(...angularVelocity), 1),
      near(flight * Math.hypot(velocity[0], velocity[2]), 1.7),
    ]);
  });

  test('--json is one array of every release, each with its file', async () => {
    const packed = save('second take.gz', gzipSync(record(frames)));
    expect(await listed(take, save('none.jsonl', HEADER), packed)).toEqual([...expected(take), ...expected(packed)]);
  });

  test('--json is an empty array where nothing was let go', async () => {
    expect(await listed(save('still.jsonl', record(frames.slice(0, 20))))).toEqual([]);
  });

  test('a file with no releases says why', async () => {
    const still = { position: [0, 1, 0], orientation: [0, 0, 0, 1] };
    const lines = [undefined, { Right: still }, { right: still }, { right: { ...still, trigger: 1 } }];
    const files = lines.map((hands, i) =>
      save(`${i}.jsonl`, `${HEADER}\n${hands ? JSON.stringify({ time: 0, ...hands }) : ''}`),
    );
    expect((await throws(...files)).stdout.trimEnd().split('\n\n')).toEqual([
      '0.jsonl: no releases. It has no frames.',
      '1.jsonl: no releases. No frame has a "left" or "right" hand with a usable pose.',
      '2.jsonl: no releases. No hand ever closed.',
      '3.jsonl: no releases. A hand is still closed when it ends.',
    ]);
  });

  test('- reads standard input', async () => {
    const child = start(['throws', '-', '--json']);
    child.stdin.end(record(frames));
    expect(JSON.parse((await finish(child)).stdout)).toEqual(expected('-'));
  });

  test('a closed pipe ends it quietly', async () => {
    const child = start(['throws', take, take], folder);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });

  test('--help has the flags with their ranges, and examples that run', async () => {
    const { stdout } = await throws('--help');
    expect(stdout.replace(/\s+/g, ' ')).toMatch(/--release-fraction <number> [^-]* a number from 0.05 to 0.9/);
    const examples = [...stdout.matchAll(/^ {2}handfeel throws \S+([^>\n]*)/gm)];
    expect(examples.length).toBeGreaterThan(2);
    save('tuned.json', '{}');
    const flags = examples.flatMap(([, rest]) => rest.split(' ').filter(Boolean));
    expect(await listed(take, ...flags)).toHaveLength(2);
  });
});

describe('settings', () => {
  const own = { estimator: 'average', boost: 2, dropSpeed: 4 } as const;
  const tuned = save('tuned.jsonl', record(frames, { settings: { ...own, reach: 0.3 } }));

  test("a recording's own apply to it alone", async () => {
    expect(await listed(tuned, take)).toEqual([...expected(tuned, own), ...expected(take)]);
  });

  test('flags win over a settings file, which wins over the recording', async () => {
    const file = save(
      'windows.json',
      Buffer.from(`\uFEFF${stringifySettings({ estimator: 'ema', boost: 3, reach: 1 })}`, 'utf16le'),
    );
    const releases = await listed(tuned, '--estimator', 'peak', '--release-rule=threshold', '--settings', file);
    expect(releases).toEqual(expected(tuned, { ...own, boost: 3, estimator: 'peak', releaseRule: 'threshold' }));
  });

  test('a change in mid-recording applies from there on', async () => {
    const recorder = createRecorder();
    frames.forEach((frame, index) => {
      if (index === 80) recorder.configure({ boost: 2, reach: 1 });
      recorder.add(frame);
    });
    const file = save('changed.jsonl', recorder.text());
    expect(await listed(file)).toEqual([expected(file)[0], expected(file, { boost: 2 })[1]]);
  });

  test.each([
    [['--boost', '1,5'], 'setting "boost" must be a number from 0.5 to 3, not "1,5"'],
    [['--estimator', 'best'], 'setting "estimator" must be one of fit, '],
    [
      ['--settings', save('bad.json', '{"threshold":2}')],
      'bad.json: setting "threshold" must be a number from 0.05 to 0.95',
    ],
    [['--settings', save('huge.json', ' '.repeat(2 ** 21))], 'huge.json: it is over the limit of 1 MB'],
    [['--estimater', 'fit'], 'Did you mean --estimator?'],
  ])('%j is refused', async (flags, message) => {
    const { stdout, stderr, code } = await throws(take, ...flags);
    expect([stdout, code]).toEqual(['', 1]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('bad files', () => {
  test('each is named with its cause, gives no releases, and does not stop the others', async () => {
    mkdirSync(join(folder, 'takes'));
    const late = save('late.jsonl', `${record(frames)}{"time":"soon"}\n`);
    const { stdout, stderr, code } = await throws(
      'gone.jsonl',
      late,
      take,
      'takes',
      save('a.png', '\x89PNG\x1b[2J'),
      '--json',
    );
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining('handfeel: gone.jsonl: there is no such file'),
      `handfeel: late.jsonl, line ${frames.length + 2}: "time" must be a number, not "soon".`,
      expect.stringContaining('handfeel: takes: this is a folder'),
      expect.stringContaining('handfeel: a.png, line 1: this is not a recording'),
    ]);
    expect([JSON.parse(stdout), code]).toEqual([expected(take), 1]);
  });

  test('a cut-off file gives everything before the cut, warns, and succeeds', async () => {
    const file = save('cut.jsonl', record(frames).slice(0, -40));
    const { stdout, stderr, code } = await throws(file, '--json');
    expect([JSON.parse(stdout), code]).toEqual([expected(file), 0]);
    expect(stderr).toContain(`cut.jsonl, line ${frames.length + 1}: the last line is cut off`);
  });
});

describe('long files', () => {
  const lineAt = (index: number) => `${JSON.stringify({ ...frames[0], time: index / 90 })}\n`;

  test('show progress on standard error, unless --quiet', async () => {
    const file = save('long.jsonl', `${HEADER}\n${Array.from({ length: 25_000 }, (_, i) => lineAt(i)).join('')}`);
    const { stdout, stderr } = await throws(file, '--json');
    expect(stdout).toBe('[]\n');
    expect(stderr).toMatch(/^(Read \d+% of long.jsonl\n){3,10}$/);
    expect((await throws(file, '--quiet')).stderr).toBe('');
  });

  test('are read in a heap far smaller than they are', async () => {
    const child = start(['throws', '-', '--json'], folder, ['--max-old-space-size=40']);
    function* lines() {
      yield `${HEADER}\n`;
      for (let index = 0; index < 150_000; index++) yield lineAt(index - 150_000);
      yield record(frames).slice(HEADER.length);
    }
    Readable.from(lines()).pipe(child.stdin);
    const { stdout, stderr } = await finish(child);
    expect(stderr).toMatch(/Read 1\d\d MB of standard input/);
    expect(JSON.parse(stdout)).toMatchObject([{ kind: 'throw' }, { kind: 'throw' }]);
  });
});
