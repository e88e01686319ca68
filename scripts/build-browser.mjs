// Bundles the compiled package into dist/browser, for pages that have an import map or script tags, and no bundler.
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

// One script for A-Frame, with Rapier inside it. It uses the copy of three.js that A-Frame brings.
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: {
    outDir: join(root, 'dist/browser'),
    emptyOutDir: false,
    license: { fileName: 'handfeel-aframe.licenses.md' },
    reportCompressedSize: false,
    lib: {
      entry: join(root, 'dist/adapters/aframe/script.js'),
      name: 'HANDFEEL',
      formats: ['iife'],
      fileName: () => 'handfeel-aframe.js',
    },
    rolldownOptions: {
      external: ['three'],
      output: {
        globals: { three: 'AFRAME.THREE' },
        banner: `if (!globalThis.AFRAME) throw new Error("handfeel: put A-Frame's script before handfeel-aframe.js.");`,
      },
    },
  },
});
