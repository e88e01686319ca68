import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { sourceAliases } from '../scripts/source-aliases.js';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // Relative addresses let the built site live on any static host, under any path.
  base: './',
  resolve: { alias: sourceAliases },
  // Scenes load lazily. Finding their packages late would reload the page in mid-play.
  optimizeDeps: { entries: ['index.html', 'src/*/index.ts'] },
  // Rapier carries its WebAssembly inline.
  build: { chunkSizeWarningLimit: 5000 },
});
