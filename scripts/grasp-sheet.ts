// Draws docs/images/grasps.png in Chromium: npx tsx scripts/grasp-sheet.ts
import { fileURLToPath } from 'node:url';
import { withTab } from '../test/support/browser/index.js';

const path = fileURLToPath(new URL('../docs/images/grasps.png', import.meta.url));

await withTab('scripts/grasp-sheet', { headset: false, viewport: { width: 1800, height: 1840 } }, async (tab) => {
  await tab.waitFor(() => document.body?.dataset.state === 'ready');
  await tab.screenshot(path);
});
console.log(`Wrote ${path}`);
