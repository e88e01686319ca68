// Draws docs/images/hands.png in Chromium: npx tsx scripts/hand-sheet.ts
import { fileURLToPath } from 'node:url';
import { withTab } from '../test/support/browser/index.js';

const path = fileURLToPath(new URL('../docs/images/hands.png', import.meta.url));

await withTab('scripts/hand-sheet', { headset: false, viewport: { width: 1800, height: 1050 } }, async (tab) => {
  await tab.until(() => document.body?.dataset.state === 'ready');
  await tab.screenshot(path);
});
console.log(`Wrote ${path}`);
