// Draws the pictures in docs/images/mechanisms in Chromium: npx tsx scripts/mechanism-pictures.ts
import { writeFile } from 'node:fs/promises';
import { withTab } from '../test/support/browser/index.js';

const NAMES = ['hinge', 'slider', 'button', 'climbable', 'transformable'];
const options = { path: `?${NAMES[0]}`, headset: false, viewport: { width: 720, height: 340 } };

await withTab('scripts/mechanism-pictures', options, async (tab) => {
  const { page } = tab;
  const session = await page.context().newCDPSession(page);
  for (const name of NAMES) {
    await page.goto(new URL(`?${name}`, page.url()).href);
    await tab.until(() => document.body?.dataset.state === 'ready');
    await tab.screenshot();
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
    await writeFile(new URL(`../docs/images/mechanisms/${name}.webp`, import.meta.url), data, 'base64');
  }
});
