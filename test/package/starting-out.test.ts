import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { vec3 } from 'gl-matrix';
import { expect, onTestFinished, test } from 'vitest';
import { throwFrom, untilLoaded, watchExample } from '../browser/examples-support.js';
import { withTab } from '../support/browser/index.js';
import { checkout, createProject, readInstructions, runIn } from './project.js';

const COMMAND = join(checkout, 'dist/cli/main.js');

/** Serves a folder's files as they are. Returns its address, and the paths that have been asked for. */
async function serveFiles(folder: string) {
  const requests = [];
  const app = express()
    .get('/favicon.ico', (_, response) => response.sendStatus(204))
    .use((request, _, next) => next(void requests.push(request.path)), express.static(folder));
  const server = await new Promise((resolve) => {
    const listening = app.listen(0, '127.0.0.1', () => resolve(listening));
  });
  onTestFinished(() => void server.close());
  return { address: `http://localhost:${server.address().port}/`, requests };
}

const expectThrow = (address: string, button = '#VRButton') =>
  withTab(address, { prepare: watchExample }, async (tab) => {
    await untilLoaded(tab);
    await tab.enterXR(button);
    await tab.play(await throwFrom([0, 1.05, -0.4]));
    expect((await tab.page.evaluate(() => window.releases)).map((velocity) => vec3.length(velocity) > 4)).toEqual([
      true,
    ]);
    await tab.until(() => window.scenes.some((scene) => scene.getObjectByName('right hand')?.visible));
  });

test('what `init` writes installs and throws a ball, with Vite and with only the import map', async () => {
  const project = createProject();
  await project.run(process.execPath, COMMAND, 'init', '.');
  await project.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline');
  await project.run('npx', '--no', 'tsc');
  await project.run('npx', '--no', 'vite', 'build');
  await expectThrow((await serveFiles(join(project.folder, 'dist'))).address);

  // An installed copy can start a project too.
  await project.run('npx', '--no', 'handfeel', 'init', 'second', '--engine', 'babylon');
  const packed = await runIn(join(project.folder, 'second'), 'sh', '-c', 'tar -tzf handfeel-*.tgz');
  expect(packed).toContain('package/dist/adapters/babylon/index.js');

  for (const { name, code } of readInstructions('docs/no-bundler.md').files) project.write(name, code);
  project.write('main.js', readFileSync(join(project.folder, 'main.ts')));
  const { address, requests } = await serveFiles(project.folder);
  await expectThrow(address);
  expect(requests.filter((path) => path.includes('/handfeel/')).length).toBe(6);

  // Every entry point that needs no other engine loads under the same map.
  const { exports } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  const names = Object.keys(exports).map((entry) => entry.slice(2) || 'index');
  await withTab(address, { headset: false }, async ({ page }) => {
    for (const name of names.filter((each) => !/react|babylon|aframe|colyseus|server|json/.test(each))) {
      const module = `import('./node_modules/handfeel/dist/browser/${name}.js')`;
      expect(await page.evaluate(`${module}.then(Object.keys)`), name).not.toEqual([]);
    }
  });
});

test('what `init` writes for A-Frame installs and throws a ball, with Vite and with only script tags', async () => {
  const project = createProject();
  await project.run(process.execPath, COMMAND, 'init', '.', '--engine', 'aframe');
  await project.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline');
  expect(readFileSync(join(project.folder, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "git/);
  expect(await project.exportsOf('handfeel/aframe')).toEqual(['getHands']);
  await project.run('npx', '--no', 'vite', 'build');
  await expectThrow((await serveFiles(join(project.folder, 'dist'))).address, '.a-enter-vr-button');

  const page = readFileSync(join(checkout, 'examples/snippets/aframe-script.html'), 'utf8');
  const log = "addEventListener('handfeel-release', ({ detail }) => console.log('released at', detail.velocity))";
  project.write('index.html', `${page}<script>${log}</script>`);
  const { address, requests } = await serveFiles(project.folder);
  await expectThrow(address, '.a-enter-vr-button');
  expect(requests).toHaveLength(3);
});

test('React needs no @react-three/rapier in an app with no physics', async () => {
  const project = createProject();
  await project.run(process.execPath, COMMAND, 'init', '.', '--engine', 'react');
  const manifest = JSON.parse(readFileSync(join(project.folder, 'package.json'), 'utf8'));
  for (const unused of ['@react-three/rapier', '@react-three/xr']) delete manifest.dependencies[unused];
  project.write('package.json', JSON.stringify(manifest));
  project.write('main.tsx', readFileSync(join(checkout, 'examples/snippets/react-no-physics.tsx')));
  await project.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline');
  await expect(project.exportsOf('@react-three/rapier')).rejects.toThrow(/Cannot find package/);
  await project.run('npx', '--no', 'vite', 'build');

  const { address } = await serveFiles(join(project.folder, 'dist'));
  await withTab(address, { prepare: watchExample, headset: false }, async (tab) => {
    await untilLoaded(tab);
    const { width, height } = tab.page.viewportSize();
    await tab.fling([width / 2, height / 2], [width / 2, height / 4], 0.2);
    expect(await tab.page.evaluate(() => window.releases)).toHaveLength(1);
  });
});
