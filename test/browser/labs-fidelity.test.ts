import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import type { Tab } from '../support/browser/index.js';
import { drop, onPage, placeOf } from '../support/browser/playground.js';
import { flick, handsOn } from '../support/browser/playing.js';
import { distance } from '../support/distance.js';
import { playUntil, stateOf } from './escape/look.js';
import { onScreen } from './escape/on-screen.js';
import { pagePanel, velocitiesOf, withLabs } from './labs-support.js';
import { arrivingWithin, look, waitFor } from './rescue-page.js';

/** Starts recording. `expectSameReplay` stops it, plays it to its end, and compares every grab and release. */
async function record(tab: Tab) {
  const panel = pagePanel(tab);
  await panel.open('Replay');
  await panel.press('Record');
  await tab.page.getByRole('button', { name: 'Labs' }).click();
  const log = await tab.page.evaluateHandle(() => {
    const { hands } = window.playground.stage;
    const events: { what: string; velocity: number[] }[] = [];
    for (const name of ['grab', 'release'] as const) {
      hands.on(name, (event) => {
        const what = `${event.kind} ${event.object.name}${event.player === hands.player ? ` at ${event.time.toFixed(3)}` : ''}`;
        if (event.kind !== 'cancel') events.push({ what, velocity: 'velocity' in event ? event.velocity : [0, 0, 0] });
      });
    }
    return events;
  });
  const taken = () => log.evaluate((events) => events.splice(0));

  async function expectSameReplay(): Promise<string[]> {
    await tab.page.evaluate(() => window.harness.device?.activeSession?.end());
    await panel.open('Replay');
    await panel.press('Stop recording');
    const live = await taken();
    // The replay must not depend on the moment at which it begins.
    await tab.run(0.1, 47);
    await panel.press('Replay recording');
    await tab.until(() => window.playground.stage.driven);
    await panel.type('Position (%)', 100);
    expect(await panel.text()).toContain('on the way to');
    while ((await panel.text()).includes('on the way to')) await tab.run(0.2);

    const replayed = await taken();
    expect(replayed.map(({ what }) => what)).toEqual(live.map(({ what }) => what));
    for (const [i, { velocity }] of live.entries()) expect(distance(replayed[i].velocity, velocity)).toBeLessThan(0.02);
    return live.map(({ what }) => what);
  }
  return { panel, expectSameReplay };
}

describe('a replay', () => {
  it('finds things where they bounced to, and counts no empty swing as a throw', () =>
    withLabs('range', {}, async (tab) => {
      await tab.page.evaluate(() => window.playground.stage.hands.configure({ respawnDelay: 60 }));
      const { panel, expectSameReplay } = await record(tab);
      const { player, perform } = await handsOn(tab, { rate: 50 });
      for (let i = 0; i < 3; i++) {
        const [x, y, z] = await placeOf(tab, 'Skittle');
        player.right
          .moveTo([x, y + 0.3, z], 0.4)
          .moveTo([x, y, z], 0.2)
          .close();
        player.right.moveTo([x, 1.4, z], 0.3).throw([0.5, 1, -4]).wait(2.5);
        await perform();
      }
      player.right.moveTo([0, 1.5, 0]).close().throw([0, 2, -4]);
      await perform();
      expect((await expectSameReplay()).filter((what) => what.startsWith('throw'))).toHaveLength(3);
      expect(await panel.text()).toContain(': 3 throws.');

      const card = tab.page.getByTestId('status');
      expect(await card.innerText()).toContain('Skittle');
      await panel.type('Position (%)', 0);
      await tab.run(0.1);
      expect(await card.innerText()).toContain('Throw something');
    }));

  it('has the robot catch and return what it did, after a slow page', () =>
    withLabs('workbench', { headset: false }, async (tab) => {
      const { expectSameReplay } = await record(tab);
      // The robot first has to raise its hands.
      await tab.run(1, 20);
      for (const rate of [60, 17]) {
        await flick(tab, 'Yellow ball', 1.3);
        await tab.run(5, rate);
      }
      expect((await expectSameReplay()).join()).toContain('catch');
    }));

  it('of the game has its pauses, its restart and its score', () =>
    withLabs('rescue', { headset: false }, async (tab) => {
      const { expectSameReplay } = await record(tab);
      async function catchOne(choices: string[]): Promise<void> {
        await waitFor(tab, arrivingWithin(1.2));
        await tab.page.keyboard.press('p');
        await tab.run(1.3, 20);
        for (const name of choices) await tab.page.getByRole('button', { name }).click();
        await tab.run(0.1);
        const [x, y] = await onPage(tab, (await waitFor(tab, arrivingWithin(0.8))).position);
        await tab.fling([x, y], [x, y - 150], 0.1);
        await tab.run(2, 20);
      }
      for (const choices of [['Resume'], ['Restart', 'Start again'], ['Resume']]) await catchOne(choices);
      await tab.page.keyboard.press('p');
      const { score, lives, rescued } = await look(tab);
      expect(score).toBeGreaterThan(10);
      expect(await expectSameReplay()).toHaveLength(6);
      expect(await look(tab)).toMatchObject({ score, lives, rescued, paused: true });
    }));

  it('of the escape room works every mechanism, and climbs out in the same time', () =>
    withLabs('escape', { headset: false }, async (tab) => {
      const { expectSameReplay } = await record(tab);
      const { solution } = onScreen(tab);
      await playUntil(tab, solution, 'keypad');
      await tab.page.getByRole('button', { name: 'Hint' }).click();
      await tab.page.keyboard.press('p');
      await tab.run(1, 20);
      await tab.page.keyboard.press('p');
      await playUntil(tab, solution, 'free');
      const live = await stateOf(tab);
      await expectSameReplay();
      expect(await stateOf(tab)).toEqual({ ...live, hintsGiven: 1 });
    }));

  it('of a file from the first release still plays its throws, under its own gravity', () =>
    withLabs('range', { headset: false }, async (tab) => {
      await drop(tab, 'old.jsonl', await readFile('test/labs/fixtures/range.jsonl', 'utf8'));
      await tab.run(2);
      expect(await tab.page.evaluate(() => window.thrown.map(({ object }) => object.name))).toEqual(['Red ball']);
      expect(distance((await velocitiesOf(tab))[0], [0.902, 5.491, -7.975])).toBeLessThan(0.05);
      expect(await tab.page.evaluate(() => window.playground.stage.world.gravity.y)).toBeCloseTo(-0.5 * 9.81);
    }));
});
