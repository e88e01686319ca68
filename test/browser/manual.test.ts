import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import express from 'express';
import { parseHTML } from 'linkedom';
import { beforeAll, expect, test } from 'vitest';
import { withTab } from '../support/browser/index.js';
import { watchExample } from './examples-support.js';
import { searchFor, throwInLiveExample } from './manual-support.js';

// The whole published site, served as plain files from a path that its build was never told.
const PATH = '/some/deep%20path/';
const viewport = { width: 1280, height: 600 };
let folder: string;
let site: string;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'handfeel-site-'));
  await promisify(execFile)(process.execPath, ['scripts/build-playground.mjs', '--outDir', folder], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const server = express().use(PATH, express.static(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  site = `http://localhost:${(server.address() as AddressInfo).port}${PATH}`;
  return () => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  };
});

test('every page of docs is published, and every link, anchor and picture in them leads somewhere', () => {
  const files = readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => name.replace('README', 'index').replace(/md$/, 'html'))
    .concat('index.html', 'contributing.html')
    .map((name) => join(folder, 'manual', name));
  const pages = new Map(files.map((file) => [file, parseHTML(readFileSync(file, 'utf8')).document]));
  const addresses = [...pages].flatMap(([file, page]) =>
    [...page.querySelectorAll('[href], [src]')].map(
      (node) => new URL(node.getAttribute('href') ?? node.getAttribute('src') ?? '', pathToFileURL(file)),
    ),
  );
  const local = addresses.filter(({ protocol }) => protocol === 'file:');
  const dead = [...new Set(local.map(String))].filter((address) => {
    const [file, anchor] = [fileURLToPath(address), decodeURI(new URL(address).hash.slice(1))];
    return anchor ? !pages.get(file)?.getElementById(anchor) : !existsSync(file);
  });
  expect(local.length).toBeGreaterThan(1000);
  expect(dead).toEqual([]);
});

test('a deep page opens, and its search leads to the answer with no other host', () =>
  withTab(site, { path: 'manual/api/handfeel.three.html', viewport }, async (tab) => {
    const { page } = tab;
    expect(await page.locator('h1').textContent()).toContain('handfeel/three');
    await searchFor(tab, 'keyhole', 'A key in a lock');
    expect(page.url()).toBe(`${site}manual/sockets.html#a-key-in-a-lock`);
    expect(await page.locator('.VPSidebarItem.level-0 > .item').allInnerTexts()).toEqual([
      'Start',
      'How to',
      'Reference',
    ]);
  }));

test('the front page shows how to start, and leads to the manual, whose model downloads, and back', () =>
  withTab(site, { viewport }, async ({ page }) => {
    await page.locator('h1').waitFor();
    const [install, example] = await page.locator('pre').allTextContents();
    expect(readFileSync('docs/three.md', 'utf8')).toContain(`\n${install} three `);
    expect(example).toBe(readFileSync('README.md', 'utf8').match(/```ts\n([^`]*)\n```/)?.[1]);
    for (const link of await page.getByRole('navigation', { name: 'Quick starts' }).getByRole('link').all()) {
      const html = readFileSync(join(folder, await link.getAttribute('href')), 'utf8');
      expect(html).toContain(`<title>${await link.textContent()} | handfeel</title>`);
    }
    await page.getByRole('link', { name: 'Manual', exact: true }).click();
    await page.locator('main').getByRole('link', { name: 'three.js' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'mug.gltf' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('mug.gltf');
    expect(readFileSync(await download.path(), 'utf8')).toBe(readFileSync('examples/models/mug.gltf', 'utf8'));
    await page.locator('.VPNav').getByRole('link', { name: 'Playground' }).click();
    await page.waitForURL(`${site}index.html`);
    await page.getByRole('link', { name: 'Play Rooftop Rescue' }).waitFor();
  }));

test.for(['three', 'react', 'babylon', 'aframe'])(
  'a ball can be thrown beside the code of the %s quick start',
  (name) =>
    withTab(site, { path: `manual/${name}.html`, viewport, headset: false, prepare: watchExample }, async (tab) => {
      const releases = await throwInLiveExample(tab);
      expect(releases).toHaveLength(1);
      expect(Math.hypot(...releases[0])).toBeGreaterThan(2);
      const [code, frame] = await Promise.all(
        ['pre', 'iframe'].map((part) => tab.page.locator(`.live-example ${part}`).boundingBox()),
      );
      expect(frame.x).toBeGreaterThanOrEqual(code.x + code.width);
      expect(await tab.page.locator('.live-example pre').textContent()).toContain(`handfeel/${name}`);
    }),
);
