// Plays the workbench in Chromium with the debug view on, and saves the manual's picture of it.
import { writeFile } from 'node:fs/promises';
import { pagePanel } from '../test/browser/labs-support.js';
import { screenPointOf, withScene } from '../test/support/browser/playground.js';
import { flick } from '../test/support/browser/playing.js';

const CANVAS_ONLY =
  '.view { inset: 0 !important; width: auto !important } body > :not(.view) { display: none !important }';

await withScene('workbench', { viewport: { width: 1120, height: 640 }, headset: false }, async (tab) => {
  const { page } = tab;
  const panel = pagePanel(tab);
  await panel.open('Hold');
  await tab.page.getByLabel('Draw shapes', { exact: true }).dispatchEvent('click');
  await page.addStyleTag({ content: CANVAS_ONLY });
  await page.evaluate(() => dispatchEvent(new Event('resize')));
  await tab.run(0.5);
  await flick(tab, 'Yellow ball', 1, 0.5);
  await tab.run(0.2);
  await page.mouse.move(...(await screenPointOf(tab, 'Mug')));
  await tab.run(0.1);
  await tab.screenshot();
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  await writeFile(new URL('../docs/images/debug.webp', import.meta.url), data, 'base64');
});
