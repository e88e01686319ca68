import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { vec3 } from 'gl-matrix';
import { preview } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { throwFrom, untilLoaded, watchExample } from '../browser/examples-support.js';
import { withTab } from '../support/browser/index.js';
import { noFavicon } from '../support/browser/serve.js';
import { checkout, createProject, readInstructions, runIn } from './project.js';

const ENGINE_FREE = {
  handfeel: 'createInteraction',
  'handfeel/recording': 'readRecording',
  'handfeel/testing': 'createSimulatedPlayer',
  'handfeel/webxr': 'createXRInput',
  'handfeel/pointer': 'createPointerInput',
  'handfeel/leap': 'createLeapSource',
  'handfeel/rapier': 'rapierPhysics',
};

let tarball: string;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'handfeel-pack-'));
  await runIn(checkout, 'npm', 'pack', '--pack-destination', folder);
  tarball = join(folder, readdirSync(folder)[0]);
  return () => rmSync(folder, { recursive: true });
});

test('a bundler has nothing to warn of in the built package', async () => {
  const entryPoints = [join(checkout, 'dist/adapters/three/index.js')];
  const { warnings } = await build({
    entryPoints,
    bundle: true,
    packages: 'external',
    write: false,
    logLevel: 'silent',
  });
  expect(warnings).toEqual([]);
});

/** A repository of the files as they are now, committed or not. */
async function copyAsRepository() {
  const { folder, run } = createProject();
  const files = await runIn(checkout, 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.trim().split('\n')) {
    if (existsSync(join(checkout, file))) cpSync(join(checkout, file), join(folder, file));
  }
  await run('git', 'init', '--quiet');
  await run('git', 'add', '--all');
  await run(
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-qm',
    'Copy',
  );
  return `git+${pathToFileURL(folder)}`;
}

test.for([
  { from: 'a tarball', find: () => tarball },
  { from: 'a git URL', find: copyAsRepository },
])('from $from and with no engine, the command runs, the core imports and its types resolve', async ({ find }) => {
  const project = createProject();
  await project.install(await find());
  expect(readdirSync(join(project.folder, 'node_modules')).join()).not.toMatch(/three|react|babylon|dimforge/);

  const recording = join(checkout, 'test/recording/fixtures/version-1.jsonl');
  const releases = JSON.parse(await project.run('npx', '--no', 'handfeel', 'throws', recording, '--json'));
  expect(releases.map(({ kind }) => kind)).toContain('throw');

  const entries = Object.entries(ENGINE_FREE);
  for (const [entry, name] of entries) expect(await project.exportsOf(entry)).toContain(name);
  const imports = entries.map(([entry, name]) => `export { ${name} } from '${entry}';`);
  const mistake = "import { createInteraction } from 'handfeel';\n// @ts-expect-error\ncreateInteraction().update(1);";
  project.write('use.mts', [...imports, mistake].join('\n'));
  await project.checkTypes('--module', 'nodenext', 'use.mts');
});

test.for([
  { engine: 'three', button: '#VRButton', z: -0.4, types: ['@types/three'] },
  { engine: 'react', button: 'text=Enter VR', z: -0.6, types: ['@types/three', '@types/react', '@types/react-dom'] },
  { engine: 'babylon', button: '.babylonVRicon', z: -0.6, types: [] },
])("following the manual's page for $engine gives a throwable ball and hands", async ({ engine, button, z, types }) => {
  const project = createProject();
  const { packages, files } = readInstructions(`docs/${engine}.md`);
  await project.install(tarball, ...packages, ...types);
  for (const { name, code } of files) project.write(name, code);

  expect(await project.exportsOf(`handfeel/${engine}`)).toContain(engine === 'react' ? 'Hands' : 'createHands');
  const main = files.find(({ name }) => name.startsWith('main.')).name;
  await project.checkTypes('--skipLibCheck', '--jsx', 'react-jsx', '--types', 'vite/client', main);
  await project.run('npx', '--no', 'vite', 'build');

  const server = await preview({
    root: project.folder,
    configFile: false,
    plugins: [noFavicon],
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await withTab(`http://localhost:${server.httpServer.address().port}/`, { prepare: watchExample }, async (tab) => {
    await untilLoaded(tab);
    const handModel = tab.page.waitForResponse(/hand-mesh/, { timeout: 0 });
    await tab.enterXR(button);
    await tab.play(await throwFrom([0, 1.05, z]));
    const releases = await tab.page.evaluate(() => window.releases);
    expect(releases).toHaveLength(1);
    expect(vec3.length(releases[0])).toBeGreaterThan(4);
    expect((await handModel).ok()).toBe(true);
    if (engine === 'babylon') return;
    await tab.until(() => window.scenes.some((scene) => scene.getObjectByName('right hand')?.visible));
  });
});
