import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { type Tab, withTab } from '../support/browser/index.js';
import { pagePanel, withLabs } from './labs-support.js';

/** Counts the pixels that have the colour of a free object's outline. */
async function countOutline(tab: Tab): Promise<number> {
  const { data } = PNG.sync.read(await tab.screenshot());
  const isOutline = (at) => [0x19, 0xe0, 0xd0].every((value, channel) => Math.abs(data[at + channel] - value) < 12);
  return Array.from({ length: data.length / 4 }).filter((_, pixel) => isOutline(4 * pixel)).length;
}

test('Labs turns on the outlines of a three.js scene', () =>
  withLabs('workbench', { headset: false }, async (tab) => {
    const panel = pagePanel(tab);
    await panel.open('Hold');
    const before = await countOutline(tab);
    await tab.page.getByLabel('Draw shapes', { exact: true }).dispatchEvent('click');
    await tab.run(0.1);
    expect(await countOutline(tab)).toBeGreaterThan(before + 500);
  }));

test('one line outlines the objects of a Babylon.js scene', () =>
  withTab('test/browser/debug', { headset: false, viewport: { width: 480, height: 480 } }, async (tab) => {
    await tab.until(() => window.app?.scene.getMeshByName('handfeel debug')?.isReady(true));
    await tab.run(0.1);
    expect(await countOutline(tab)).toBeGreaterThan(100);
    await tab.page.evaluate(() => window.app.view.dispose());
    expect(await countOutline(tab)).toBe(0);
  }));
