import { readRecording } from 'handfeel/recording';
import { describe, expect, it } from 'vitest';
import type { Tab } from '../support/browser/index.js';
import { ENTER_VR, find, isDrawn, ready, untilDrawn } from '../support/browser/playground.js';
import { handsOn } from '../support/browser/playing.js';
import { distance } from '../support/distance.js';
import { headsetPanel, pagePanel, settingsOf, throwOfBall, velocitiesOf, withLabs } from './labs-support.js';

const enter = (tab: Tab) => tab.enterXR(ENTER_VR);

/** How many of Labs' meshes would be drawn. */
const meshesOfLabs = ({ page }: Tab) =>
  page.evaluate(() => {
    const meshes = new Set<unknown>();
    window.playground.stage.scene.traverseVisible((object) => {
      if (object.name.startsWith('Labs')) object.traverseVisible((part) => 'isMesh' in part && meshes.add(part));
    });
    return meshes.size;
  });

describe('Labs in the headset', () => {
  it('changes the estimator by controller, and the same swing then flies differently', () =>
    withLabs('range', {}, async (tab) => {
      const panel = headsetPanel(tab);
      async function swing(): Promise<void> {
        await tab.page.evaluate(() => window.playground.scene.reset());
        await tab.run(0.1);
        await tab.play(await throwOfBall(tab, 'Red ball', [0, 3, -4]));
      }
      const panelIsLoaded = () =>
        tab.page.evaluate(() => Boolean(window.playground.stage.scene.getObjectByName('Labs panel')));
      await enter(tab);
      await swing();
      await swing();
      expect([await meshesOfLabs(tab), await panelIsLoaded()]).toEqual([1, false]);

      await panel.click('Open Labs');
      await panel.loaded();
      await untilDrawn(tab, 'handfeel debug');
      await panel.click('Estimator: average');
      await panel.click('Window: +');
      expect(await settingsOf(tab)).toMatchObject({ estimator: 'average', estimatorWindow: 0.11 });
      await swing();

      const [first, again, changed] = await velocitiesOf(tab);
      expect(distance(first, [0, 3, -4])).toBeLessThan(0.3);
      expect(distance(first, again)).toBeLessThan(0.05);
      expect(distance(first, changed)).toBeGreaterThan(0.5);

      await panel.click('Close');
      expect(await meshesOfLabs(tab)).toBe(1);
      await tab.page.evaluate(() => window.harness.device?.controllers.right?.updateButtonValue('b-button', 1));
      await tab.run(0.1);
      expect(await isDrawn(tab, 'Labs panel')).toBe(true);
    }));

  it('is worked by a bare hand, with a fingertip or a pinch', () =>
    withLabs('range', {}, async (tab) => {
      const panel = headsetPanel(tab);
      await enter(tab);
      await panel.poke('Open Labs');
      await panel.loaded();
      await panel.poke('Preset: Newport');
      expect(await settingsOf(tab)).toMatchObject({ estimator: 'ema', releaseRule: 'hysteresis' });
      await panel.click('Assist', 'hand');
      await panel.click('Aim assist', 'hand');
      expect((await settingsOf(tab)).aimAssist).toBe(0.5);
    }));

  it('is not opened by a press that sweeps past, and a press on it grabs nothing', () =>
    withLabs('range', {}, async (tab) => {
      const panel = headsetPanel(tab);
      await enter(tab);
      const passing = await panel.aimAt('Open Labs');
      await panel.hold(passing, 0.05);
      await panel.hold({ ...passing, trigger: 1 }, 0.05);
      await panel.hold(passing, 0.1);
      expect(await isDrawn(tab, 'Open Labs')).toBe(true);

      await panel.click('Open Labs');
      await panel.loaded();
      await tab.page.evaluate(() => window.playground.stage.hands.configure({ reach: 1 }));
      const input = await panel.aimAt('Preset: Deck');
      await panel.hold(input, 0.1);
      await panel.hold({ ...input, trigger: 1 }, 0.1);
      const hand = await tab.page.evaluate(() => {
        const { held, hovered } = window.playground.stage.hands.player.right;
        return { held: Boolean(held), hovered: Boolean(hovered) };
      });
      expect(hand).toEqual({ held: false, hovered: true });
      expect((await settingsOf(tab)).estimator).toBe('regression');
    }));

  it('floats just clear of the table for a seated player', () =>
    withLabs('range', {}, async (tab) => {
      const { perform } = await handsOn(tab, { eyeHeight: 1 });
      await perform();
      await tab.page.evaluate(() => window.harness.device?.controllers.right?.updateButtonValue('b-button', 1));
      await headsetPanel(tab).loaded();
      await tab.run(0.3);
      const lastRow = (await find(tab, 'Draw throws: never')).at.y;
      expect(lastRow).toBeGreaterThan(0.9);
      expect(lastRow).toBeLessThan(1.15);
    }));

  it('moves the centre of mass of one controller model, shows it on the hand, and remembers it', () =>
    withLabs('range', {}, async (tab) => {
      const panel = headsetPanel(tab);
      await enter(tab);
      await panel.click('Open Labs');
      await panel.loaded();
      await panel.click('Centre');
      await panel.click('Up the handle: +');
      await panel.click('Up the handle: +');
      const expected = { 'meta-quest-touch-plus': [0, 0, -0.01] };
      expect((await settingsOf(tab)).centersOfMass).toEqual(expected);

      await panel.hold({ position: [0.2, 1.3, -0.3], orientation: [0, 0, 0, 1] }, 0.2);
      expect(await isDrawn(tab, 'Labs centre right')).toBe(true);
      expect(distance((await find(tab, 'Labs centre right')).at.toArray(), [0.2, 1.3, -0.31])).toBeLessThan(0.001);

      await tab.page.reload();
      await ready(tab);
      expect((await settingsOf(tab)).centersOfMass).toEqual(expected);
    }));

  it('runs a blind trial, and saves it with a recording that replays the same throws', () =>
    withLabs('range', {}, async (tab) => {
      const [panel, page] = [headsetPanel(tab), pagePanel(tab)];
      await page.open('Trial');
      await page.type('Throws each', 3);
      await enter(tab);
      await panel.click('Open Labs');
      await panel.loaded();
      await panel.click('Trial');
      await panel.click('Start trial');

      await panel.click('Throw');
      await expect(find(tab, 'Estimator: fit')).rejects.toThrow('Nothing');
      for (const [i, name] of ['Red', 'Yellow', 'Blue', 'Red', 'Yellow', 'Blue'].entries()) {
        expect(await isDrawn(tab, 'handfeel debug')).toBe(false);
        expect(await page.text()).not.toMatch(/handfeel|Naive/);
        // The balls come back to the table by themselves.
        if (i === 3) await tab.run(12, 30);
        await tab.play(await throwOfBall(tab, `${name} ball`, [0, 3, -4.4]));
      }
      expect((await settingsOf(tab)).estimator).toBe('fit');
      const live = await tab.page.evaluate(() =>
        window.thrown.splice(0).map(({ velocity, estimator }) => ({ velocity, estimator })),
      );

      await tab.page.evaluate(() => window.playground.stage.renderer.xr.getSession()?.end());
      await tab.run(0.2);
      expect(await page.text()).toMatch(
        /A: handfeel\nHits: 3 of 3, 100 % \(44 to 100\)\nSpread: \d+ cm.*B: Naive\nHits: \d of 3/s,
      );
      const { notes } = await readRecording((await page.download('Download trial')).text);
      const { throws } = (notes as { trial: { throws: { contender: number }[] } }).trial;
      expect(throws.map(({ contender }) => ['fit', 'last-frame'][contender])).toEqual(
        live.map(({ estimator }) => estimator),
      );

      await page.open('Replay');
      await page.press('Replay recording');
      await tab.until(() => window.playground.stage.driven);
      await page.type('Position (%)', 100);
      await tab.run(2);
      const replayed = await velocitiesOf(tab);
      expect(replayed).toHaveLength(6);
      for (const [i, velocity] of replayed.entries()) expect(distance(velocity, live[i].velocity)).toBeLessThan(0.05);
      expect(await page.text()).toMatch(/: 6 throws\..*A: handfeel/s);
    }));
});
