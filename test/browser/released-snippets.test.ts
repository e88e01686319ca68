import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { withTab } from '../support/browser/index.js';

const FOLDER = 'test/released/examples/snippets';

/** What should come of each snippet in the page of `./snippets`. The last leaves its frame loops running. */
const OUTCOMES = {
  core: { flew: true },
  physics: { moved: true },
  throwing: ['arc', 'take', 'launch'],
  recordings: { saved: 1, replayed: true, streamed: 'throw' },
  hands: { held: true, gloved: true, posed: expect.stringMatching(/^point 0/), standalone: 75 },
  holding: { events: ['grab', 'release'], unlocked: true },
  leap: 'disconnected',
  three: { flew: true },
  react: { stowed: 1 },
  devices: { notice: 'Ready for VR.', sources: ['controller'] },
};

test('every released snippet is run', () => {
  const names = readdirSync(FOLDER).map((file) => parse(file).name);
  expect([...Object.keys(OUTCOMES), 'testing'].sort()).toEqual(names.sort());
});

test('the released snippets do on the built package what they did', () =>
  withTab('test/browser/snippets', {}, async (tab) => {
    await tab.waitFor(() => 'plays' in window);
    for (const [name, outcome] of Object.entries(OUTCOMES)) {
      expect.soft(await tab.page.evaluate(`plays.${name}()`), name).toEqual(outcome);
    }
  }));

test('the assertions of the released testing snippet hold on the built package in Node', () => {
  const { code } = transformSync(readFileSync(`${FOLDER}/testing.ts`, 'utf8'), { loader: 'ts' });
  const input = `${code}\nconsole.log(import.meta.resolve('handfeel'));`;
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
  expect(printed).toMatch(/dist\/index\.js$/m);
});
