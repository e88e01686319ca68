import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build, type Plugin, preview } from 'vite';
import { builtAliases } from '../../../scripts/source-aliases.js';
import { setup as buildPackage } from '../build.js';
import { noFavicon } from './serve.js';

// Builds every page that the browser tests open, once, and serves each under its path in the checkout.

/** In these, each folder with an index.html is a page. */
const PAGE_FOLDERS = ['examples', 'test/released/examples', 'test/browser'];

/** Lets a test choose the Babylon example's handedness, and reach its variables. */
const openUpBabylon: Plugin = {
  name: 'open-up-babylon',
  transform: {
    filter: { id: /(?<!released\/)examples\/babylon\/main\.ts$/ },
    handler: (code) =>
      `${code.replace('const havok =', 'scene.useRightHandedSystem = Boolean(window.rightHanded); $&')}
       window.app = { xr, hands, ball };`,
  },
};

/** The package declares that it has no side effects, and the snippets inside it are nothing else. */
const keepSnippets: Plugin = {
  name: 'keep-snippets',
  transform: { filter: { id: /examples\/snippets\// }, handler: () => ({ moduleSideEffects: true }) },
};

/** They run on the built package. In one build they share the engines' chunks. */
async function buildPages(outDir: string): Promise<void> {
  const folders = PAGE_FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const pages = folders.map((folder) => join(folder, 'index.html'));
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: builtAliases },
    // Only React's development build mounts everything twice in strict mode, and warns of misuse.
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [openUpBabylon, keepSnippets],
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: pages.filter((page) => existsSync(page)),
        // Left alone, Babylon starts from over 600 chunks.
        output: { codeSplitting: { groups: [{ name: 'babylon', test: /@babylonjs[\\/]core/, tags: ['$initial'] }] } },
      },
    },
  });
  for (const folder of folders) {
    const files = join(folder, 'public');
    if (existsSync(files)) cpSync(files, join(outDir, folder), { recursive: true });
  }
}

const VITE_BUILD = ['node_modules/vite/bin/vite.js', 'build', '--config', 'playground/vite.config.ts'];

/** As it is published, but without the manual, which is slow to build and has a test of its own. */
const buildPlayground = (outDir: string): Promise<unknown> =>
  promisify(execFile)(process.execPath, [...VITE_BUILD, '--outDir', outDir, '--emptyOutDir'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });

export async function setup(): Promise<() => Promise<void>> {
  const scratch = mkdtempSync(join(tmpdir(), 'handfeel-browser-'));
  // A browser that is still ending may write to its profile once more, so this tries again from the top.
  const clear = () => rm(scratch, { recursive: true, force: true, maxRetries: 30 });
  const outDir = join(scratch, 'site');
  try {
    await buildPackage();
    await Promise.all([buildPlayground(join(outDir, 'playground')), buildPages(outDir)]);
  } catch (error) {
    await clear();
    throw error;
  }
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    plugins: [noFavicon],
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  // Babylon takes only this name for a secure context.
  process.env.HANDFEEL_SITE = `http://localhost:${(server.httpServer.address() as AddressInfo).port}/`;
  process.env.HANDFEEL_SCRATCH = scratch;
  return () => server.close().then(clear);
}
