import { describe, expect, test } from 'vitest';
import type { Tab } from '../support/browser/index.js';
import { find, isDrawn, placeOf, screenPointOf, withScene } from '../support/browser/playground.js';
import { flick, handsOn, watch } from '../support/browser/playing.js';

const rallyOf = ({ page }: Tab) => page.getByTestId('rally').textContent();

async function callRobot(tab: Tab): Promise<void> {
  await tab.page.getByRole('button', { name: 'Play with the robot' }).dispatchEvent('click');
  await tab.run(0.5);
}

/** Taps a toy a quarter of a second after its ring appears, where it was a moment before. */
async function tapInRing(tab: Tab, name: string): Promise<void> {
  for (let tries = 0; tries < 60 && !(await isDrawn(tab, `Ring of ${name}`)); tries++) await tab.run(0.1);
  await tab.run(0.15);
  const seen = await screenPointOf(tab, name);
  await tab.run(0.1);
  await tab.pointer.down(seen);
  await tab.run(0.1);
  await tab.pointer.up();
  await tab.run(0.5);
}

describe('catch on a site with no server', () => {
  test.each([
    ['finger', 'Red ball', { touch: true, viewport: { width: 320, height: 568 } }],
    ['mouse', 'Yellow disc', { viewport: { width: 568, height: 280 } }],
  ])('says so, and a %s rallies the %s with the robot until it misses', (_, name, options) =>
    withScene('catch', { headset: false, ...options }, async (tab) => {
      expect(await tab.page.getByTestId('advice').textContent()).toContain('no game server');
      expect(await tab.page.getByRole('button', { name: 'Invite' }).isVisible()).toBe(false);
      await callRobot(tab);
      const events = await watch(tab);
      await flick(tab, name, 1, -0.5);
      await tapInRing(tab, name);
      const verbs = ['grab', 'throw', 'partner catch', 'partner throw', 'catch'];
      expect(await events()).toEqual(verbs.map((verb) => `${verb} ${name}`));
      expect(await rallyOf(tab)).toBe('2');

      await flick(tab, name, 4, -0.3);
      await tab.run(1.5);
      expect(await rallyOf(tab)).toBe('3');
      await tab.run(3.5);
      expect(await rallyOf(tab)).toBe('0');
    }),
  );

  test('lets a seated player in a headset call the robot, and helps a poor throw to it', () =>
    withScene('catch', { viewport: { width: 480, height: 320 } }, async (tab) => {
      const { player, perform } = await handsOn(tab, { eyeHeight: 1.2 });
      const inRig = ([x, y, z]: number[]): [number, number, number] => [x, y, z - 2.1];
      player.left.wait(1);
      await perform();
      expect(await isDrawn(tab, 'Board')).toBe(true);
      player.left
        .moveTo(inRig((await find(tab, 'Play with the robot')).at.toArray()))
        .close()
        .open();
      player.left.moveTo([-0.3, 0.8, -0.1]);
      player.right.moveTo(inRig(await placeOf(tab, 'Red ball'))).close();
      player.right.moveTo([0.3, 0.95, -0.3]).throwAt([0.7, 1, -3.3], { flightTime: 1 }).wait(1.3);
      await perform();
      expect(await rallyOf(tab)).toBe('1');
    }));
});
