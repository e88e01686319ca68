import { execFileSync } from 'node:child_process';
import { parseSettings, stringifySettings } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { theme } from '../../playground/src/labs/theme.js';
import { recordingOf, throwingFrames } from '../labs/support.js';
import type { Tab } from '../support/browser/index.js';
import { isDrawn, ready, screenPointOf, untilDrawn } from '../support/browser/playground.js';
import { pagePanel, settingsOf, velocitiesOf, withLabs } from './labs-support.js';

const PATIENT = { timeout: 60_000 };
const gravityOf = ({ page }: Tab) => page.evaluate(() => window.playground.stage.world.gravity.y);
const noticeOf = ({ page }: Tab) => page.getByTestId('notice').innerText();

/** The colours in the chart's plot, below its legend. */
const colorsOfChart = ({ page }: Tab) =>
  page.getByRole('img', { name: 'Pressure chart' }).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 70, canvas.width, 150);
    const colors = new Set<string>();
    for (let i = 0; i < data.length; i += 4) {
      colors.add(`#${((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]).toString(16).padStart(6, '0')}`);
    }
    return [...colors];
  });

function speedByCommand(recording: string, ...flags: string[]): number {
  const command = ['dist/cli/main.js', 'throws', '-', '--json', ...flags];
  const [{ velocity }] = JSON.parse(execFileSync(process.execPath, command, { input: recording, encoding: 'utf8' }));
  return Math.hypot(...velocity);
}

describe('Labs on the page', () => {
  it('keeps settings over a reload, and exchanges them with the library and the command line', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('Throw');
      await panel.choose('Preset', 'Deck');
      await panel.type('Frames', 6);
      expect(await panel.field('Preset').inputValue()).toBe('custom');
      await panel.open('Assist');
      await panel.type('Boost', 2);
      await panel.type('Gravity (g)', 0.5);

      await tab.page.reload();
      await ready(tab);
      const tuned = await settingsOf(tab);
      expect(tuned).toMatchObject({ estimator: 'regression', estimatorFrames: 6, boost: 2 });
      expect(await gravityOf(tab)).toBeCloseTo(-9.81 / 2);

      await panel.open('More');
      const exported = await panel.download('Export settings');
      expect(JSON.parse(exported.text)).toMatchObject({ format: 'handfeel-settings', version: 1 });
      expect(parseSettings(exported.text)).toEqual(tuned);
      const recording = recordingOf(throwingFrames([[0, 4, -5]]));
      expect(speedByCommand(recording, '--settings', exported.path)).toBeGreaterThan(1.5 * speedByCommand(recording));

      await panel.upload('Import settings', '<b>bad</b>.json', '{"boost":99}');
      await expect
        .poll(() => noticeOf(tab), PATIENT)
        .toMatch(/^<b>bad<\/b>\.json: setting "boost" must be a number from/);
      expect(await settingsOf(tab)).toEqual(tuned);
      await panel.upload('Import settings', 'good.json', stringifySettings({ estimator: 'peak' }));
      await expect.poll(() => settingsOf(tab), PATIENT).toMatchObject({ estimator: 'peak', boost: 1 });
      await panel.press('Reset settings');
      expect((await settingsOf(tab)).estimator).toBe('fit');
      expect(await gravityOf(tab)).toBeCloseTo(-0.8 * 9.81);
    }));

  it('keeps unreadable saved values aside, and says so', async () => {
    const saved = { 'handfeel.settings': '{"format":"handfeel-settings","version":7}', 'handfeel.labs': '{"vers' };
    const prepare = (page: Tab['page']) =>
      page.addInitScript((items) => void Object.assign(localStorage, items), saved);
    await withLabs('range', { headset: false, prepare }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('More');
      expect(await panel.text()).toMatch(/saved settings could not be read.*newer.*saved Labs preferences could not/s);
      await panel.press('Reset settings');
      expect(await tab.page.evaluate(() => ({ ...localStorage }))).toMatchObject({
        'handfeel.settings.kept-1': saved['handfeel.settings'],
        'handfeel.labs.kept-1': saved['handfeel.labs'],
      });
    });
  });

  it('works in the game on a phone whose storage is blocked', async () => {
    const prepare = (page: Tab['page']) =>
      page.addInitScript(() => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      });
    const viewport = { width: 375, height: 667 };
    await withLabs('rescue', { headset: false, touch: true, viewport, prepare }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('Throw');
      await panel.choose('Estimator', 'ema');
      await tab.run(0.5);
      expect((await settingsOf(tab)).estimator).toBe('ema');
      expect(await noticeOf(tab)).toContain('Storage is blocked');
      const box = await tab.page.locator('.labs-panel').boundingBox();
      expect(box).toMatchObject({ x: 0, width: viewport.width });
      const canvas = await tab.page.locator('.view canvas').boundingBox();
      expect(canvas?.height).toBeGreaterThan(0.45 * viewport.height);
      expect((canvas?.y ?? 0) + (canvas?.height ?? 0)).toBeCloseTo(box?.y ?? 0, 0);
    });
  });

  it('draws a throw made with the mouse, and charts its pressure', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('Release');
      const [x, y] = await screenPointOf(tab, 'Red ball');
      expect(await colorsOfChart(tab)).not.toContain(theme.grab);
      await tab.fling([x, y], [x, y - 220], 0.15);
      expect(await colorsOfChart(tab)).toEqual(expect.arrayContaining([theme.grab, theme.accent, theme.text]));

      await panel.open('Throw');
      const [velocity] = await velocitiesOf(tab);
      const legend = await tab.page.locator('.labs-legend li').allInnerTexts();
      expect(legend[1]).toContain(`used (fit): ${Math.hypot(...velocity).toFixed(1)} m/s`);
      expect(legend.slice(2).map((line) => line.split(':')[0])).toEqual([
        'last-frame',
        'average',
        'ema',
        'peak',
        'regression',
      ]);
      await untilDrawn(tab, 'handfeel debug');
      await panel.choose('Draw throws', 'never');
      await tab.run(0.1);
      expect(await isDrawn(tab, 'handfeel debug')).toBe(false);
    }));
});
