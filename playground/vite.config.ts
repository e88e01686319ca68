import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { serveManual } from '../scripts/manual/serve.js';
import { sourceAliases } from '../scripts/source-aliases.js';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // Relative addresses let the built site live on any static host, under any path.
  base: './',
  plugins: [serveManual()],
  resolve: { alias: sourceAliases },
  // Scenes load lazily. Finding their packages late would reload the page in mid-play.
  optimizeDeps: { entries: ['index.html', 'src/*/index.ts'] },
  build: {
    // Rapier carries its WebAssembly inline.
    chunkSizeWarningLimit: 5000,
    // Static hosts often skip the default, which is in a hidden folder.
    license: { fileName: 'licenses.md' },
  },
});
