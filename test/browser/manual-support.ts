import type { Vec3 } from 'handfeel';
import { expect } from 'vitest';
import type { Tab } from '../support/browser/index.js';

/** Searches the open page of the manual, and follows the result that has this heading. */
export async function searchFor(tab: Tab, words: string, heading: string): Promise<void> {
  const { page } = tab;
  await tab.until(() => '__vue_app__' in (document.querySelector('#app') ?? {}));
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill(words);
  const result = page.locator('a.result', { hasText: heading });
  await result.waitFor();
  // Vue ignores an event that is no later than its listener.
  await tab.run(0.1);
  await result.click();
  await page.getByRole('heading', { name: heading }).waitFor();
}

/** Finds the ball in the page's live example, flicks it, and returns the velocities that the example logs. */
export async function throwInLiveExample({ page, pointer }: Tab): Promise<Vec3[]> {
  const iframe = page.locator('.live-example iframe');
  await iframe.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  const canvas = iframe.contentFrame().locator('canvas').first();
  const run = (frames: number) =>
    canvas.evaluate(async (_, frames) => {
      for (let i = 0; i < frames; i++) await window.harness.step(1 / 60);
    }, frames);

  // The ball is somewhere down the middle, and the cursor says when the mouse is on it.
  let [x, y, attempts] = [0, 0, 0];
  async function hover(): Promise<string> {
    const box = await iframe.boundingBox();
    [x, y] = [box.x + box.width / 2, box.y + box.height * (attempts++ % 2 ? 0.85 : 0.75)];
    await pointer.move([x, y]);
    await run(3);
    return canvas.evaluate(({ style }) => style.cursor);
  }
  await expect.poll(hover, { timeout: 120_000 }).toBe('grab');
  await pointer.down([x, y]);
  await run(15);
  for (let i = 1; i <= 12; i++) {
    await run(1);
    await pointer.move([x, y - 12 * i]);
  }
  await pointer.up();
  await run(12);
  return canvas.evaluate(() => window.releases);
}
