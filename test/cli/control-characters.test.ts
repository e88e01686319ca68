import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { HEADER, record, twoThrows } from '../recording/session.js';
import { finish, start } from './command.js';

// An escape sequence, the bell, line breaks, delete, C1 controls, and marks that reorder text.
const CONTROLS = 'A\x1b[2J\x07\r\n\x7f\x85\x9b\u061c\u200f\u202e\u2066\u2028Z';
const folder = mkdtempSync(join(tmpdir(), 'handfeel-controls-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, contents: string): string {
  writeFileSync(join(folder, name + CONTROLS), contents);
  return name + CONTROLS;
}

async function run(...args: string[]) {
  const result = await finish(start(args, folder));
  const printed = result.stdout + result.stderr;
  expect(printed.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u2028]/u);
  // The line break among the controls must not start a line either.
  expect(printed).not.toMatch(/^(\?|\\u)/m);
  return result;
}

const take = save('take', record(twoThrows()));
const header = JSON.parse(HEADER);

test('tables, warnings, errors and progress show no control character of a name or of contents', async () => {
  mkdirSync(join(folder, `folder${CONTROLS}`));
  const files = [
    take,
    save('long', `${HEADER}\n${Array.from({ length: 21_000 }, (_, i) => `{"time":${i / 90}}\n`).join('')}`),
    save('setting', JSON.stringify({ ...header, settings: { [CONTROLS]: 1 } })),
    save('field', `${HEADER}\n${JSON.stringify({ time: CONTROLS })}\n`),
    save('syntax', `${HEADER}\n{"time":\u202e\x9b\x1b}\n{"time":1}\n`),
    save('format', JSON.stringify({ format: CONTROLS })),
    `folder${CONTROLS}`,
    `missing${CONTROLS}`,
  ];
  const { stdout, stderr } = await run('throws', ...files);
  for (const file of files) expect(stdout + stderr).toContain(`${file.replace(CONTROLS, '')}A?[2J`);
  expect(stderr).toMatch(/Read \d+% of long/);
});

test('JSON escapes them, and still gives the true name', async () => {
  expect(JSON.parse((await run('throws', take, '--json')).stdout)[0].file).toBe(take);
});

test.each([
  ['an unknown option', ['throws', `--${CONTROLS}`], /unknown option/],
  ['an unknown command', [CONTROLS], /unknown command/],
  ["a flag's value", ['throws', take, '--estimator', CONTROLS], /estimator/],
  ['a settings file', ['throws', take, '--settings', save('tuned', JSON.stringify({ [CONTROLS]: 1 }))], /tunedA/],
])('the message about %s has none', async (_, args, message) => {
  expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});
