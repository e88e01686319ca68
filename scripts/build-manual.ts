// Builds the manual's site with its live examples: npx tsx scripts/build-manual.ts FOLDER
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { build as buildPages } from 'vitepress';
import { exampleConfig, LIVE_EXAMPLES } from './manual/live-examples.js';
import { checkout } from './manual/pages.js';

const outDir = resolve(process.argv[2] ?? 'playground/dist/manual');
await buildPages(join(checkout, 'docs'), { outDir });
for (const name of Object.keys(LIVE_EXAMPLES)) {
  await build({
    ...exampleConfig(name),
    base: './',
    build: {
      outDir: join(outDir, 'examples', name),
      emptyOutDir: true,
      reportCompressedSize: false,
      // Each carries a whole engine.
      chunkSizeWarningLimit: 10_000,
      license: { fileName: 'licenses.md' },
      // Left alone, Babylon starts from over 600 chunks.
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: 'packages', test: /node_modules/, tags: ['$initial'] }] } },
      },
    },
  });
}
