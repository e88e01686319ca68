import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { finish, start } from './command.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const TARBALL = `handfeel-${version}.tgz`;

/** A tarball that is there already is kept, which spares these tests the packing. test/package installs a real one. */
function createFolder(name: string, files = {}) {
  const parent = mkdtempSync(join(tmpdir(), 'handfeel-init-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries({ [TARBALL]: 'kept', ...files })) writeFileSync(join(folder, file), text);
  const init = (...args) => finish(start(['init', ...args], parent));
  return { folder, init, read: (file) => readFileSync(join(folder, file), 'utf8') };
}

test("writes an engine's quick start with its packages, and prints the next command", async () => {
  const { init, read } = createFolder("Ann's game");
  const { code, stdout } = await init("Ann's game", '--engine', 'react');
  expect(code).toBe(0);
  expect(stdout).toContain(`cd 'Ann'\\''s game' && npm install && npm start`);
  expect(read('public/profilesList.json')).toBe(readFileSync('examples/react/public/profilesList.json', 'utf8'));
  expect(read('main.tsx')).not.toContain('#region');
  const imported = [...read('main.tsx').matchAll(/from '((?:@[^/]+\/)?[^/']+)/g)].map(([, name]) => name);
  expect(Object.keys(JSON.parse(read('package.json')).dependencies)).toEqual(expect.arrayContaining(imported));
  expect(read('public/mug.gltf')).toBe(readFileSync('examples/models/mug.gltf', 'utf8'));
  expect(read(TARBALL)).toBe('kept');
});

test("leaves a project's package.json alone, and lists the packages instead", async () => {
  const { init, read } = createFolder('game', { 'package.json': '{}' });
  expect((await init('game')).stdout).toMatch(
    /npm install \.\/handfeel-\S+ three@~\S+ @dimforge\S+ vite@\S+ && npx vite/,
  );
  expect(read('package.json')).toBe('{}');
});

test('has a project take all of A-Frame from the registry', async () => {
  const { init } = createFolder('game', { 'package.json': '{}' });
  expect((await init('game', '--engine', 'aframe')).stdout).toMatch(
    /npm pkg set overrides\.three-bmfont-text=\S+ && npm install \.\/handfeel-\S+ aframe@/,
  );
});

test('writes nothing if a file, or a link to nowhere, has the name of one of its own', async () => {
  const { folder, init, read } = createFolder('game', { 'main.ts': 'mine' });
  symlinkSync(join(folder, 'nowhere'), join(folder, 'index.html'));
  const { code, stderr } = await init('game');
  expect([code, stderr]).toEqual([1, expect.stringContaining('already has index.html, main.ts. Nothing was written')]);
  expect(readdirSync(folder).sort()).toEqual([TARBALL, 'index.html', 'main.ts']);
  expect(read('main.ts')).toBe('mine');
});

test('names the engines, and a file that stands where the folder should be', async () => {
  const { init } = createFolder('game');
  expect((await init('game', '--engine', 'unity')).stderr).toMatch(/Allowed choices are three, react, babylon/);
  expect((await init(`game/${TARBALL}`)).stderr).toMatch(/a file is in the way/);
});
