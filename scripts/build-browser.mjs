// Bundles the compiled package into dist/browser, for pages that have an import map and no bundler.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './setup/run.mjs';

const { exports, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const NOT_FOR_PAGES = ['./package.json', './colyseus-server'];

/** `handfeel/three` becomes three.js, and `handfeel` itself index.js. */
const entries = Object.entries(exports)
  .filter(([entry]) => !NOT_FOR_PAGES.includes(entry))
  .map(([entry, file]) => [entry.slice('./'.length) || 'index', join(root, file)]);

/** @param {string} id */
const isPeer = (id) => Object.keys(peerDependencies).some((peer) => id === peer || id.startsWith(`${peer}/`));

/**
 * Left alone, each set of entry points that shares code gets a chunk of its own, and a page makes dozens of requests.
 * What imports an engine stays out of the one shared chunk, and so does the hand's mesh, which is loaded late.
 * @param {string} id
 */
const isShared = (id) =>
  !/[\\/](three|react|babylon|aframe|colyseus)[\\/]|\.generated\.|skinned-hand|[\\/]skin\./.test(id.slice(root.length));

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: {
    outDir: join(root, 'dist/browser'),
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    reportCompressedSize: false,
    lib: { entry: Object.fromEntries(entries), formats: ['es'] },
    rolldownOptions: {
      external: isPeer,
      preserveEntrySignatures: 'allow-extension',
      output: {
        minify: true,
        entryFileNames: '[name].js',
        chunkFileNames: 'chunks/[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'core', test: isShared, minShareCount: 2 }] },
      },
    },
  },
});
