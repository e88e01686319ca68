import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import type { Point, Tab } from '../support/browser/index.js';
import { ENTER_VR, onPage } from '../support/browser/playground.js';
import { arrivingWithin, BEST_KEY, look, waitFor, withRescue } from './rescue-page.js';

const FLAT = { headset: false };
const PHONE = { headset: false, touch: true, viewport: { width: 390, height: 760 } };

const choose = ({ page }: Tab, name: string) => page.getByTestId('menu').getByRole('button', { name }).click();

/** Anything opaque that is laid over the whole scene leaves only a few. */
async function countColors(tab: Tab): Promise<number> {
  const { data } = PNG.sync.read(await tab.screenshot());
  return new Set(Array.from({ length: data.length / 4 }, (_, pixel) => data.readUInt32BE(4 * pixel))).size;
}

async function pressOnNext(tab: Tab): Promise<Point> {
  const at = await onPage(tab, (await waitFor(tab, arrivingWithin(1.2))).position);
  await tab.pointer.down(at);
  await tab.run(0.4);
  return at;
}

async function kiss(tab: Tab, from: Point): Promise<Point> {
  const heart = await onPage(tab, [0, 1.1, -1]);
  await tab.drag(from, heart, 0.2);
  await tab.run(0.3);
  return heart;
}

async function flick(tab: Tab, [x, y]: Point, sideways: number): Promise<void> {
  await tab.drag([x, y], [x + sideways, y - 150], 0.12);
  await tab.pointer.up();
  await tab.run(2, 30);
}

it.each([
  ['a mouse', FLAT],
  ['a finger on a phone', PHONE],
])('plays from the title to a score, to game over and again with %s', (_, options) =>
  withRescue(options, async (tab) => {
    await waitFor(tab, ({ rescued }) => rescued > 0);
    expect(await look(tab)).toMatchObject({ menu: 'title', best: undefined });

    await choose(tab, 'Play');
    await tab.run(0.1);
    expect(await look(tab)).toMatchObject({ shownScore: '0', banner: expect.stringContaining('Catch') });
    const at = await pressOnNext(tab);
    expect(await look(tab)).toMatchObject({ shownScore: '10', banner: expect.stringContaining('Kiss') });
    const heart = await kiss(tab, at);
    expect(await look(tab)).toMatchObject({ shownScore: '60', banner: expect.stringContaining('Throw') });
    await flick(tab, heart, -80);
    expect(await look(tab)).toMatchObject({ shownScore: '160', wave: 1 });
    await flick(tab, await pressOnNext(tab), 90);
    expect(await look(tab)).toMatchObject({ shownScore: '320', combo: 2, lives: 3 });

    await waitFor(tab, ({ lives }) => lives < 3);
    expect(await countColors(tab)).toBeGreaterThan(5000);

    const end = await waitFor(tab, (sight) => sight.menu === 'over' && sight);
    expect(end).toMatchObject({ lives: 0, shownScore: '320', best: 320 });
    await choose(tab, 'Play again');
    await tab.run(0.1);
    expect(await look(tab)).toMatchObject({ menu: '', shownScore: '0', lives: 3, wave: 1 });

    await tab.page.reload();
    await tab.waitFor(() => document.body.dataset.state === 'ready');
    expect(await tab.page.getByTestId('menu').textContent()).toContain('Best score: 320');
  }),
);

it('forgives a mere click, and takes a drag to the hay for a throw', () =>
  withRescue(FLAT, async (tab) => {
    await choose(tab, 'Play');
    await tab.pointer.down(await onPage(tab, (await waitFor(tab, arrivingWithin(1))).position));
    await tab.run(0.1);
    await tab.pointer.up();
    await tab.run(0.5);
    expect(await look(tab)).toMatchObject({ score: 10, tots: [{ phase: 'gliding' }] });

    await tab.drag(await pressOnNext(tab), await onPage(tab, (await look(tab)).havens.cart), 0.4);
    await tab.run(0.3);
    await tab.pointer.up();
    await tab.run(2, 30);
    expect(await look(tab)).toMatchObject({ score: 160, rescued: 1 });
  }));

it('stands still while the tab is hidden, the window is left or a pause is asked for', () =>
  withRescue(FLAT, async (tab) => {
    const { page } = tab;
    const hide = () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      });
    const interruptions = [
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => page.keyboard.press('Escape'),
      () => page.getByRole('button', { name: 'Pause' }).click(),
      () => page.click(ENTER_VR),
      hide,
    ];
    await choose(tab, 'Play');
    await waitFor(tab, arrivingWithin(3));
    for (const interrupt of interruptions) {
      await interrupt();
      const { tots } = await look(tab);
      await tab.run(8, 10);
      expect(await look(tab)).toMatchObject({ menu: 'paused', tots });
      await choose(tab, 'Resume');
      await tab.run(0.2);
      expect((await look(tab)).tots[0].due).toBeCloseTo(tots[0].due - 0.2, 1);
    }
  }));

it('pauses for a second finger while the first holds a baby', () =>
  withRescue(PHONE, async (tab) => {
    await choose(tab, 'Play');
    const [x, y] = await onPage(tab, (await waitFor(tab, arrivingWithin(1.2))).position);
    const box = await tab.page.getByRole('button', { name: 'Pause' }).boundingBox();
    const [first, second] = [
      { id: 0, x, y },
      { id: 1, x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 },
    ];
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
    await tab.run(0.4);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first, second] });
    expect(await look(tab)).toMatchObject({ menu: '', tots: [{ phase: 'held' }] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [second] });
    expect(await look(tab)).toMatchObject({ menu: 'paused' });
  }));

it('waits, and says why, while the graphics context is lost', () =>
  withRescue(FLAT, async (tab) => {
    const { page } = tab;
    const cover = page.getByTestId('lost-context');
    await choose(tab, 'Play');
    await waitFor(tab, arrivingWithin(3));
    const { tots } = await look(tab);
    await page.evaluate(() => window.playground.stage.renderer.forceContextLoss());
    await cover.waitFor();
    await page.keyboard.press('p');
    await tab.run(8, 10);
    await page.evaluate(() => window.playground.stage.renderer.forceContextRestore());
    await cover.waitFor({ state: 'detached' });
    await tab.run(1, 10);
    expect(await look(tab)).toMatchObject({ menu: 'paused', tots });
  }));

it('leaves the focus on Sound, and carries the choice to a scene with no menu', () =>
  withRescue(FLAT, async ({ page }) => {
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.locator(':focus').textContent()).toBe('Sound: off');
    await page.goto(page.url().replace('rescue', 'range'));
    await page.getByRole('button', { name: 'Sound: off' }).click();
    expect(await page.evaluate(() => window.playground.stage.sound.on)).toBe(true);
  }));

it('keeps a damaged best score aside, and plays on', () => {
  const prepare = (page: Tab['page']) => page.addInitScript((key) => localStorage.setItem(key, '{"best'), BEST_KEY);
  return withRescue({ ...FLAT, prepare }, async ({ page }) => {
    expect(await page.getByTestId('notice').textContent()).toContain('best score could not be read');
    expect(await page.evaluate((key) => localStorage.getItem(`${key}.kept-1`), BEST_KEY)).toBe('{"best');
    expect(await page.getByRole('button', { name: 'Play', exact: true }).isVisible()).toBe(true);
  });
});

it.each([60, 2])('scores by itself within seconds under ?autoplay, at %i frames a second', (rate) =>
  withRescue({ ...FLAT, path: '?scene=rescue&autoplay' }, async (tab) => {
    await tab.run(5, rate);
    expect((await look(tab)).shownScore).toMatch(/^[1-9]\d*$/);
    await tab.run(15, rate);
    const sight = await look(tab);
    expect(sight).toMatchObject({ menu: '', lives: 3, rescued: 4, best: undefined, shownScore: `${sight.score}` });
    expect(await tab.page.getByTestId('score').isVisible()).toBe(true);
  }),
);
