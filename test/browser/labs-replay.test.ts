import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { recordingOf, throwingFrames } from '../labs/support.js';
import type { Tab } from '../support/browser/index.js';
import { drop, screenPointOf } from '../support/browser/playground.js';
import { distance } from '../support/distance.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import { pagePanel, settingsOf, velocitiesOf, withLabs } from './labs-support.js';

/** Made 40 m away and below the floor, throwing toward +Z. */
const elsewhere = recordingOf(
  throwingFrames([[0, 3, -4]]).map((frame) => ({
    ...frame,
    rig: { position: [40, -5, 12], orientation: [0, 1, 0, 0] },
  })),
);

/** Where the last thing thrown is. */
const ballOf = ({ page }: Tab) => page.evaluate(() => window.thrown.at(-1)?.object.position.toArray() ?? []);

/** Runs until this many throws have been made since the page loaded. */
async function runToThrow(tab: Tab, count = 1): Promise<void> {
  for (let i = 0; i < 200 && (await velocitiesOf(tab)).length < count; i++) await tab.run(0.05);
  expect(await velocitiesOf(tab)).toHaveLength(count);
}

/** The last thing thrown must keep to its arc for a while, on the screen and uncovered. */
async function expectFlightOnScreen(tab: Tab): Promise<void> {
  const [start, velocity] = [await ballOf(tab), (await velocitiesOf(tab)).at(-1) ?? []];
  await tab.run(0.2);
  const [x, , z] = await ballOf(tab);
  expect(distance([x, z], [start[0] + 0.2 * velocity[0], start[2] + 0.2 * velocity[2]])).toBeLessThan(0.15);
  const seen = await tab.page.evaluate(() => {
    const { camera, renderer } = window.playground.stage;
    const { object } = window.thrown[window.thrown.length - 1];
    const { x, y, z } = object.position.clone().project(camera);
    const { left, top, width, height } = renderer.domElement.getBoundingClientRect();
    const front = document.elementFromPoint(left + ((1 + x) / 2) * width, top + ((1 - y) / 2) * height);
    return object.visible && z < 1 && front === renderer.domElement;
  });
  expect(seen).toBe(true);
}

describe('a recording dropped on the page', () => {
  it.each(['rescue', 'workbench', 'studio'])('has its throw fly in sight in the %s', (scene) =>
    withLabs(scene, { headset: false }, async (tab) => {
      await drop(tab, 'elsewhere.jsonl', elsewhere);
      await runToThrow(tab);
      await expectFlightOnScreen(tab);
      await tab.run(2);
      expect((await ballOf(tab))[1]).toBeGreaterThan(0);
    }),
  );

  it('gives way to the title of the game when it is left', () =>
    withLabs('rescue', { headset: false }, async (tab) => {
      const menu = tab.page.getByTestId('menu');
      await drop(tab, 'elsewhere.jsonl', elsewhere);
      expect(await menu.isVisible()).toBe(false);
      await pagePanel(tab).press('Leave replay');
      expect(await menu.getAttribute('data-name')).toBe('title');
    }));

  it('ends when the scene takes the hands for something else', () =>
    withLabs('range', { headset: false }, async (tab) => {
      await drop(tab, 'elsewhere.jsonl', elsewhere);
      await tab.page.evaluate(() => {
        window.playground.stage.hands.input = undefined;
      });
      await tab.run(0.2);
      const [x, y] = await screenPointOf(tab, 'Red ball');
      await tab.fling([x, y], [x, y - 220], 0.15);
      await tab.run(0.5);
      expect((await ballOf(tab))[2]).toBeLessThan(-2);
    }));

  it('can be paused, slowed, scrubbed and left, and a bad file disturbs nothing', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('Throw');
      const home = await screenPointOf(tab, 'Red ball');
      await drop(tab, 'elsewhere.jsonl', elsewhere);
      await runToThrow(tab);
      await expectFlightOnScreen(tab);

      await panel.press('Pause');
      const paused = await ballOf(tab);
      await tab.run(0.5);
      expect(await ballOf(tab)).toEqual(paused);

      await drop(tab, '<img src=x>.jsonl', `${elsewhere.split('\n', 1)[0]}\n{"time":"soon"}\n`);
      await tab.run(0.1);
      expect(await panel.text()).toMatch(/<img src=x>\.jsonl, line 2: .*time/);
      expect(await ballOf(tab)).toEqual(paused);

      await panel.choose('Speed', '0.25x');
      await panel.press('Play');
      const before = await ballOf(tab);
      await tab.run(0.8);
      expect(before[2] - (await ballOf(tab))[2]).toBeCloseTo(0.25 * 0.8 * 4, 0.7);

      await panel.press('Pause');
      const position = Number(await panel.field('Position (%)').inputValue());
      const there = await ballOf(tab);
      for (const percent of [100, position]) {
        await panel.type('Position (%)', percent);
        await tab.run(0.5);
      }
      expect(await velocitiesOf(tab)).toHaveLength(2);
      expect(distance(await ballOf(tab), there)).toBeLessThan(0.1);

      await panel.press('Leave replay');
      await tab.run(0.3);
      const [x, y] = await screenPointOf(tab, 'Red ball');
      expect(distance([x, y], home)).toBeLessThan(2);
      await tab.fling([x, y], [x, y - 220], 0.15);
      expect(await tab.page.evaluate(() => window.thrown.at(-1)?.object.name)).toBe('Red ball');
    }));

  it.skipIf(!hasRecordings)('may be an A-Frame or an IWER capture', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      await drop(tab, 'blocks.json', await readFile(recordingPath('aframe/blocks.json'), 'utf8'));
      for (let i = 0; i < 3; i++) {
        await panel.press('Next throw');
        await runToThrow(tab, i + 1);
        await expectFlightOnScreen(tab);
      }
      await drop(tab, 'quest.json', await readFile(recordingPath('quest/controllers-and-hands.json'), 'utf8'));
      await tab.run(2);
      expect(await tab.page.evaluate(() => window.playground.stage.hands.player.right.tracked)).toBe(true);
    }),
  );
});

describe("the player's own recording", () => {
  it('downloads, loads, and replays under its own settings or the present ones', () =>
    withLabs('range', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      await panel.open('Replay');
      await panel.press('Record');
      await tab.run(0.3);
      const [x, y] = await screenPointOf(tab, 'Red ball');
      await tab.fling([x, y], [x, y - 220], 0.15);
      await panel.press('Stop recording');
      const { text } = await panel.download('Download recording');
      await panel.open('Assist');
      await panel.type('Boost', 2);

      await panel.open('Replay');
      await panel.upload('Load a recording', 'mine.jsonl', text);
      await tab.until(() => window.playground.stage.driven);
      await runToThrow(tab, 2);
      await panel.open('Assist');
      await panel.press('Use my settings');
      await runToThrow(tab, 3);

      const [live, asRecorded, boosted] = await velocitiesOf(tab);
      expect(distance(asRecorded, live)).toBeLessThan(0.01);
      expect(Math.hypot(...boosted)).toBeGreaterThan(1.3 * Math.hypot(...live));
      expect(await tab.page.evaluate(() => window.thrown.map(({ object }) => object.name))).toEqual(
        Array(3).fill('Red ball'),
      );
      expect((await settingsOf(tab)).boost).toBe(2);
    }));

  it('of the game replays with the same scores', () =>
    withLabs('rescue&autoplay', { headset: false }, async (tab) => {
      const panel = pagePanel(tab);
      async function firstScores(): Promise<string[]> {
        const seen = new Set<string>();
        for (let i = 0; i < 150 && seen.size < 4; i++) {
          await tab.run(0.2);
          seen.add(await tab.page.getByTestId('score').innerText());
        }
        return [...seen];
      }
      await panel.open('Replay');
      await panel.press('Record');
      const live = await firstScores();
      await panel.press('Stop recording');
      await panel.press('Replay recording');
      await tab.until(() => window.playground.stage.driven);
      expect(live).toHaveLength(4);
      expect(await firstScores()).toEqual(live);
    }));
});
