import { describe, expect, it } from 'vitest';
import type { Tab } from '../support/browser/index.js';
import { screenPointOf } from '../support/browser/playground.js';
import { flick, watch } from '../support/browser/playing.js';
import { pagePanel, settingsOf, withLabs } from './labs-support.js';

const focused = ({ page }: Tab) => page.evaluate(() => document.activeElement?.textContent);

describe('Labs', () => {
  it('asks before a recording is lost, and keeps the focus as its buttons change', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const { page } = tab;
      const panel = pagePanel(tab);
      await panel.open('Replay');
      await panel.press('Record');
      await tab.run(1);
      expect(await focused(tab)).toBe('Stop recording');

      const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.type()));
      await page.getByRole('link', { name: 'Studio' }).click({ noWaitAfter: true });
      expect(await asked).toBe('beforeunload');
      await panel.open('Trial');
      await panel.press('Start trial');
      expect(await panel.text()).toContain('Discard it and start the trial?');
      await panel.press('Keep it');

      await panel.open('Replay');
      await page.getByRole('button', { name: 'Stop recording' }).dblclick();
      expect(await focused(tab)).toBe('Record');
      await page.keyboard.press('Enter');
      expect(await panel.text()).toMatch(/recording of 1\.\d s has not been downloaded/);
      expect(await focused(tab)).toBe('Keep it');
      await panel.press('Keep it');
      await panel.press('Replay recording');
      await tab.until(() => document.activeElement?.textContent === 'Pause');
      await page.keyboard.press('Enter');
      expect(await focused(tab)).toBe('Play');
      await panel.press('Leave replay');

      const { text } = await panel.download('Download recording');
      expect(text.split('\n').length).toBeGreaterThan(60);
      await panel.press('Record');
      expect(await focused(tab)).toBe('Stop recording');
    }));

  it('shows the whole question after a double click on a phone, with its button clear of the card', () =>
    withLabs('range', { headset: false, viewport: { width: 320, height: 568 } }, async (tab) => {
      const { page } = tab;
      const panel = pagePanel(tab);
      const boxOf = async (selector: string) => (await page.locator(selector).boundingBox()) as DOMRect;
      await panel.open('Replay');
      await panel.press('Record');
      await panel.open('Trial');
      await page.getByRole('button', { name: 'Start trial' }).dblclick();
      expect((await boxOf('[data-label=Question]')).y).toBeGreaterThan((await boxOf('.labs-scroller')).y);
      const card = await boxOf('.status');
      expect((await boxOf('.labs-toggle')).x).toBeGreaterThan(card.x + card.width);
    }));

  it('turns respawning off and on, and a replay does the same whatever the switch says by then', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      const events = await watch(tab);
      const respawn = tab.page.getByLabel('Respawn', { exact: true });
      const flip = () => panel.open('More').then(() => respawn.dispatchEvent('click'));
      await panel.open('More');
      expect(await respawn.isChecked()).toBe(true);
      await flip();
      await panel.open('Replay');
      await panel.press('Record');
      await flick(tab, 'Bean bag', 1.2);
      await tab.run(4, 15);
      expect(await events()).toEqual(['grab Bean bag', 'throw Bean bag']);
      await panel.press('Stop recording');
      await flip();
      await tab.run(2.5, 15);
      expect(await events()).toContain('respawn Bean bag');

      await panel.open('Replay');
      await panel.press('Replay recording');
      await tab.until(() => window.playground.stage.driven);
      await tab.run(5, 15);
      expect(await events()).toEqual(['grab Bean bag', 'throw Bean bag']);
    }));

  it('says what needs a headset, compares methods without one, and counts only throws in a trial', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('Throw');
      expect(await panel.text()).toContain('you need a headset');
      await panel.press('Compare methods');
      const chart = tab.page.getByRole('img', { name: 'Landings under each method' });
      const picture = () => chart.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
      const first = await picture();
      await tab.run(0.2);
      expect(await picture()).not.toBe(first);

      await panel.open('Trial');
      expect(await panel.text()).toContain('This trial needs a headset');
      await panel.press('Start trial');
      for (const [name, rest] of [
        ['Blue ball', 0.1],
        ['Yellow ball', 0],
      ] as const) {
        const [x, y] = await screenPointOf(tab, name);
        await tab.pointer.down([x, y]);
        await tab.run(0.3);
        await tab.drag([x, y], [x - 200, y], 0.15);
        await tab.run(rest);
        await tab.pointer.up();
        await tab.run(0.4);
      }
      expect(await panel.text()).toContain('throw 1 of');
      await flick(tab, 'Red ball', 2);
      await tab.run(0.1);
      expect(await panel.text()).toContain('throw 2 of');
    }));

  it('scrolls under a finger that starts on a slider, on a phone with room for every scene', () =>
    withLabs('studio', { headset: false, touch: true, viewport: { width: 320, height: 568 } }, async (tab) => {
      const { page, pointer } = tab;
      const panel = pagePanel(tab);
      await panel.open('Assist');
      await panel.type('Boost', 1.25);
      const slider = page.locator('.tp-lblv:has([aria-label=Boost]) .tp-sldv_t');
      const swipe = async (right: number, down: number) => {
        const { x, y, height } = (await slider.boundingBox()) ?? { x: 0, y: 0, height: 0 };
        const from: [number, number] = [x + 5, y + height / 2];
        await pointer.down(from);
        await tab.drag(from, [from[0] + right, from[1] + down], 0.1);
        await pointer.up();
        return (await settingsOf(tab)).boost;
      };
      expect(await panel.field('Boost').inputValue()).toBe('1.25');
      const slid = await swipe(60, 3);
      expect(slid).toBeGreaterThan(1.5);
      expect(await swipe(4, -60)).toBe(slid);
      await expect
        .poll(() => page.locator('.labs-scroller').evaluate(({ scrollTop }) => scrollTop), { timeout: 60_000 })
        .toBeGreaterThan(0);

      await page.getByRole('button', { name: 'Hand studio' }).click();
      const links = await page.getByRole('navigation', { name: 'Scenes' }).getByRole('link').all();
      expect(links.length).toBeGreaterThan(4);
      for (const link of links) {
        const { x = -1, width = 0 } = (await link.boundingBox()) ?? {};
        expect(Math.min(x, 320 - x - width)).toBeGreaterThan(0);
      }
    }));
});
