import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { scenes } from '../../playground/src/stage/scenes.js';
import { type Tab, withTab } from '../support/browser/index.js';
import { addressOf } from '../support/browser/open-page.js';
import { ENTER_VR } from '../support/browser/playground.js';
import { flick, watch } from '../support/browser/playing.js';

// The built playground, served as plain files from a sub-path.
const site = addressOf('playground');

const loaded = (tab: Tab) => tab.until(() => document.body?.dataset.state);
const inject = (script: string) => (page: Page) => page.addInitScript(script);

describe('the front page', () => {
  test.each([1366, 768, 320])('shows a picture of every scene and how to play, %i pixels wide', (width) =>
    withTab(site, { viewport: { width, height: 700 } }, async (tab) => {
      const { page } = tab;
      await loaded(tab);
      for (const { name, title } of scenes) {
        const picture = page.locator(`a[href="?scene=${name}"]`, { hasText: title }).locator('img');
        expect(await picture.evaluate((img: HTMLImageElement) => img.decode().then(() => img.naturalWidth))).toBe(1120);
      }
      expect(await page.locator('.ways h3').allTextContents()).toEqual(['Mouse', 'Touch', 'Controllers', 'Bare hands']);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      const bytes = await page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .reduce((sum, file) => sum + (file as PerformanceResourceTiming).decodedBodySize, 0),
      );
      expect(bytes).toBeLessThan(400_000);
    }),
  );

  test('leads to every scene and back, and a ball can be thrown there', () =>
    withTab(site, {}, async (tab) => {
      const { page } = tab;
      for (const { name, title, withoutLabs } of scenes) {
        await loaded(tab);
        await page.locator('a.scene', { hasText: title }).dispatchEvent('click');
        await page.waitForURL(`${site}?scene=${name}`);
        await loaded(tab);
        await tab.run(0.2);
        expect(await page.title()).toContain(title);
        expect(await page.getByRole('button', { name: 'Labs' }).isVisible()).toBe(!withoutLabs);
        expect(await page.evaluate(() => window.playground.stage.world.gravity.y)).toBeCloseTo(-0.8 * 9.81);
        if (name === 'range') {
          const events = await watch(tab);
          await flick(tab, 'Red ball', 2);
          expect(await events()).toEqual(['grab Red ball', 'throw Red ball']);
        }
        await page.getByRole('link', { name: 'handfeel: front page' }).click();
        await page.waitForURL(`${site}?`);
      }
    }));

  test('is published with the licences of its font and libraries', async () => {
    const licences = await (await fetch(`${site.replace('localhost', '127.0.0.1')}licenses.md`)).text();
    expect(licences).toMatch(/Nunito Project Authors[\s\S]*SIL OPEN FONT LICENSE/);
    expect(licences).toContain('## three');
  });

  test('answers an unknown scene with the known ones, and keeps its name as text', () =>
    withTab(site, { path: '?scene=<i>attic</i>' }, async (tab) => {
      await loaded(tab);
      expect(await tab.page.locator('main').innerText()).toMatch(/no scene called “<i>attic<\/i>”[\s\S]*Workbench/);
    }));
});

describe('a browser that lacks something', () => {
  const NO_XR = 'delete Navigator.prototype.xr;';

  test.each([
    ['WebXR', NO_XR, /no WebXR.*headset's own browser/],
    ['a headset', 'XRSystem.prototype.isSessionSupported = async () => false;', /Connect a headset/],
    [
      'permission',
      `XRSystem.prototype.isSessionSupported = async () => true;
       XRSystem.prototype.requestSession = () => Promise.reject(new Error('Not allowed.'));`,
      /allow this page to use VR.*try again\.$/m,
    ],
  ])('is told the remedy for %s when Enter VR is pressed', (_, script, remedy) =>
    withTab(site, { path: '?scene=range', headset: false, prepare: inject(script) }, async (tab) => {
      await loaded(tab);
      const card = tab.page.getByTestId('vr-remedy');
      expect(await card.isVisible()).toBe(false);
      await tab.page.click(ENTER_VR);
      await card.waitFor();
      expect(await card.innerText()).toMatch(remedy);
    }),
  );

  test('is told about an insecure address without asking', () => {
    const prepare = inject(`${NO_XR} Object.defineProperty(window, 'isSecureContext', { value: false });`);
    return withTab(site, { path: '?scene=range', headset: false, prepare }, async (tab) => {
      await loaded(tab);
      expect(await tab.page.getByTestId('vr-remedy').innerText()).toMatch(/https.*adb reverse/);
    });
  });

  test('is told when part of the page does not arrive', () => {
    const prepare = (page: Page) => page.route(/\/play-[^/]*\.js$/, (route) => route.abort());
    return withTab(site, { path: '?scene=range', headset: false, prepare }, async ({ page, problems }) => {
      expect(await page.locator('main p').innerText()).toBe(
        'Part of this page did not load. Check the connection, and reload.',
      );
      expect(problems.splice(0).filter((problem) => !/load/.test(problem))).toEqual([]);
    });
  });

  test('is told how to get WebGL', () => {
    const prepare = inject('HTMLCanvasElement.prototype.getContext = () => null;');
    return withTab(site, { path: '?scene=range', headset: false, prepare }, async ({ page, problems }) => {
      expect(await page.locator('main').innerText()).toMatch(/needs WebGL 2.*graphics acceleration/);
      expect(problems.splice(0).filter((problem) => !problem.includes('WebGL'))).toEqual([]);
    });
  });
});

test('a scene enters VR by itself when the browser offers to, and leaves it with the view restored', () =>
  withTab(site, { path: '?scene=workbench' }, async (tab) => {
    const view = () => tab.page.evaluate(() => window.playground.stage.camera.matrixWorld.elements);
    await loaded(tab);
    await tab.run(0.1);
    const flat = await view();
    await tab.page.evaluate(() => navigator.xr?.dispatchEvent(new Event('sessiongranted')));
    await tab.until(() => window.playground.stage.renderer.xr.isPresenting);
    await tab.run(0.2);
    expect(await view()).not.toEqual(flat);
    await tab.page.evaluate(() => void window.playground.stage.renderer.xr.getSession()?.end());
    await tab.until(() => !window.playground.stage.renderer.xr.isPresenting);
    await tab.run(0.1);
    expect(await view()).toEqual(flat);
  }));
