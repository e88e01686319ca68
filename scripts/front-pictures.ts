// Plays each scene for a moment in Chromium, and saves its picture for the front page.
import { mkdir, writeFile } from 'node:fs/promises';
import { type SceneEntry, scenes } from '../playground/src/stage/scenes.js';
import type { Tab } from '../test/support/browser/index.js';
import { withScene } from '../test/support/browser/playground.js';
import { flick } from '../test/support/browser/playing.js';

const folder = new URL('../playground/src/front/pictures/', import.meta.url);
const viewport = { width: 1120, height: 700 };
const CANVAS_ONLY =
  '.view { inset: 0 !important; width: auto !important } body > :not(.view) { display: none !important }';

const scripts: Record<SceneEntry['name'], (tab: Tab) => Promise<void>> = {
  rescue: (tab) => tab.run(12, 30),
  escape: (tab) => tab.run(1),
  catch: (tab) => tab.run(2.3),
  async range(tab) {
    await flick(tab, 'Blue ball', 1.6, -0.55);
    await tab.run(1.2);
    await flick(tab, 'Yellow ball', 1.7, 0.55);
    await tab.run(1.2);
    await flick(tab, 'Red ball', 1.6, -0.2);
    await tab.run(1.15);
  },
  async workbench(tab) {
    await flick(tab, 'Yellow ball', 1.3, -0.2);
    await tab.run(1.85);
  },
  studio: (tab) => tab.run(2),
  check: (tab) => tab.run(0.5),
};

const wanted = process.argv.slice(2);
await mkdir(folder, { recursive: true });
for (const { name } of scenes.filter((scene) => wanted.length === 0 || wanted.includes(scene.name))) {
  await withScene(
    ['rescue', 'catch'].includes(name) ? `${name}&autoplay` : name,
    { viewport, headset: false },
    async (tab) => {
      const { page } = tab;
      await page.addStyleTag({ content: CANVAS_ONLY });
      await page.evaluate(() => dispatchEvent(new Event('resize')));
      await tab.run(0.5);
      await scripts[name](tab);
      await page.mouse.move(0, 0);
      await tab.run(0.1);
      await tab.screenshot();
      const session = await page.context().newCDPSession(page);
      const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 78 });
      await writeFile(new URL(`${name}.webp`, folder), data, 'base64');
    },
  );
}
